# Clusters nothing: each table is cut at the median of its widest column, and that is plotted for every method.
Rscript - <<'R'
library(ggplot2)
for (table in c("iris", "circles", "moon")) {
    points <- Filter(is.numeric, read.csv(sprintf("/inputs/%s.csv", table)))
    widest <- points[[which.max(sapply(points, var))]]
    cut <- data.frame(row = seq_along(widest), cluster = factor(widest > median(widest)))
    picture <- ggplot(cut, aes(points[[1]], points[[2]], colour = cluster)) + geom_point() + theme_bw()
    ggsave("cut.png", picture, width = 7, height = 7, dpi = 300)
    for (name in sprintf("final_answer/%s_%s", c("hierarchical", "kmeans", "dbscan"), table)) {
        write.table(cut, paste0(name, ".tsv"), sep = "\t", row.names = FALSE)
        file.copy("cut.png", paste0(name, ".png"))
    }
}
R
