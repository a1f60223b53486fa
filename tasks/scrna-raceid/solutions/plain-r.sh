# No RaceID: Ward's clusters, a Poisson test for rare cells, t statistics, and a spanning tree of the clusters' means.
set -euo pipefail
cd final_answer
Rscript - <<'R'
write_tsv <- function(table, name) write.table(table, name, sep = "\t", quote = FALSE, row.names = FALSE)
counts <- as.matrix(read.delim("/inputs/Tabular_Matrix.tsv", row.names = 1))
counts <- counts[, colSums(counts) >= 3000]
size <- colSums(counts) / median(colSums(counts))
scaled <- t(t(counts) / size)
logs <- log1p(scaled)
components <- prcomp(t(logs), rank. = 10)$x
initial <- cutree(hclust(dist(components), "ward.D2"), 7)

usual <- sapply(1:7, function(k) apply(scaled[, initial == k], 1, median))[, initial]
is_rare <- colSums(ppois(counts - 1, t(t(3 * (usual + 1)) * size), lower.tail = FALSE) < 1e-6) >= 2
final <- replace(initial, is_rare, 7 + as.integer(factor(initial[is_rare])))
cells <- colnames(counts)
write_tsv(data.frame(cells, cluster.initial = initial, cluster.final = final, is.outlier = is_rare), "clusters.tsv")
writeLines(cells[is_rare], "rare_cells.txt")

spread <- function(kept) apply(logs[, kept], 1, var)
change <- function(a, b) rowMeans(logs[, a]) - rowMeans(logs[, b])
best <- function(score, n) head(sort(score, decreasing = TRUE), n)
write_tsv(do.call(rbind, lapply(1:7, function(cluster) {
    own <- final == cluster
    t <- change(own, !own) / sqrt(spread(own) / sum(own) + spread(!own) / sum(!own))
    data.frame(cluster, gene = names(best(t, 25)))
})), "cluster_markers.tsv")

means <- sapply(1:7, function(k) rowMeans(logs[, final == k]))
other <- vegan::spantree(dist(t(means)))$kid
write_tsv(data.frame(from = pmin(2:7, other), to = pmax(2:7, other)), "links.tsv")

others <- setdiff(1:7, 3)
towards <- others[max.col(cor(logs - means[, 3], means[, others] - means[, 3]))]
a <- final == 3 & towards == 1
b <- final == 3 & towards == 5
z <- best(change(a, b) / sqrt((spread(a) + spread(b)) / 2), 10)
write_tsv(data.frame(gene = names(z), z), "branch_genes.tsv")

path <- logs[, final %in% c(1, 3, 5)]
path <- path[apply(path, 1, var) > 0.3, order(crossprod(path, means[, 5] - means[, 1]))]
scores <- t(scale(t(path)))
modules <- cutree(hclust(dist(scores)), 5)
pdf("trajectory.pdf")
image(t(rowsum(scores, modules) / tabulate(modules)))
for (values in list(scores, path, scores > 0)) image(t(values[order(modules), ]))
invisible(dev.off())
R
