# R alone: its own hierarchy and k-means, a search for dense clusters, and its base graphics.
set -euo pipefail
Rscript - <<'R'
by_density <- function(points, radius, least) {
    near <- as.matrix(dist(points)) <= radius
    core <- rowSums(near) >= least
    cluster <- rep(-1, nrow(points))
    for (start in rev(which(core))) {
        front <- if (cluster[start] < 0) start
        while (length(front)) {
            cluster[front] <- start
            front <- which(colSums(near[front[core[front]], , drop = FALSE]) > 0 & cluster < 0)
        }
    }
    cluster
}

settings <- list(iris = c(0.5, 5), circles = c(0.2, 5), moon = c(0.3, 4))
set.seed(1)
for (table in names(settings)) {
    points <- Filter(is.numeric, read.csv(sprintf("/inputs/%s.csv", table)))
    results <- list(
        hierarchical = cutree(hclust(dist(points), "ward.D2"), 2),
        kmeans = kmeans(points, 2, nstart = 10)$cluster,
        dbscan = by_density(points, settings[[table]][1], settings[[table]][2])
    )
    for (method in names(results)) {
        cluster <- results[[method]]
        name <- sprintf("final_answer/%s_%s", method, table)
        write.table(data.frame(row = seq_along(cluster), cluster), paste0(name, ".tsv"), sep = "\t", row.names = FALSE)
        png(paste0(name, ".png"), 2100, 2100, res = 200)
        plot(points[1:2], col = as.integer(factor(cluster)) + 1, pch = 19, main = paste(method, table))
        dev.off()
    }
}
R
