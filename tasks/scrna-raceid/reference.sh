#!/bin/bash
# The GTN RaceID workflow, with its parameters. RaceID seeds its own random steps.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads
mkdir -p final_answer plots

cat >workflow.R <<'R'
suppressPackageStartupMessages({library(RaceID); library(FateID)})
set.seed(1)
step <- function(name, report = sprintf("plots/%s.pdf", name)) {
    graphics.off()
    cat("==> ", name, "\n", sep = "")
    pdf(report)
}
write_tsv <- function(table, name) {
    write.table(table, file.path("final_answer", name), sep = "\t", quote = FALSE, row.names = FALSE)
}
plot_maps <- function(sc) {
    for (final in c(FALSE, TRUE)) {
        plotmap(sc, final = final)
        plotmap(sc, final = final, um = TRUE)
        plotmap(sc, final = final, fr = TRUE)
    }
}

step("filter")
sc <- SCseq(read.delim(commandArgs(TRUE)[1], row.names = 1))
sc <- filterdata(sc, mintotal = 3000, minexpr = 5, minnumber = 5)
cat(nrow(getfdata(sc)), "genes and", ncol(getfdata(sc)), "cells are kept\n")
for (counts in list(as.matrix(sc@expdata), as.matrix(getfdata(sc)))) {
    hist(log10(colSums(counts)), breaks = 50, main = "Counts per cell")
    hist(log10(colSums(counts > 0)), breaks = 50, main = "Genes per cell")
}

step("cluster")
types <- as.integer(commandArgs(TRUE)[2])
sc <- clustexp(compdist(sc, metric = "pearson"), sat = !types, cln = if (types) types, FUNcluster = "kmedoids",
               verbose = FALSE)
if (!types) plotsaturation(sc)
plotjaccard(sc)
sc <- findoutliers(sc, outminc = 5, outlg = 2, verbose = FALSE)
plotbackground(sc)
plotoutlierprobs(sc)
invisible(clustheatmap(sc))
sc <- compumap(compfr(comptsne(sc, perplexity = 30), knn = 10), n_neighbors = 15)
cells <- names(sc@cpart)
write_tsv(data.frame(cells, cluster.initial = sc@cluster$kpart[cells], cluster.final = sc@cpart,
                     is.outlier = cells %in% sc@out$out), "clusters.tsv")
writeLines(sc@out$out, "final_answer/rare_cells.txt")
markers <- lapply(which(tabulate(sc@cpart) > 5), function(cluster) {
    genes <- clustdiffgenes(sc, cl = cluster, pvalue = 0.01)$dg
    genes <- head(genes[genes$fc > 1, ], as.integer(commandArgs(TRUE)[4]))
    if (nrow(genes)) data.frame(cluster, gene = rownames(genes), genes)
})
write_tsv(do.call(rbind, markers), "cluster_markers.tsv")

step("lineage")
tree <- projcells(compentropy(Ltree(sc)), cthr = 5, knn = 3)
tree <- lineagegraph(projback(tree, pdishuf = 2000, verbose = FALSE), verbose = FALSE)
tree <- comppvalue(tree, pthr = 0.01, sensitive = FALSE)
saveRDS(tree, "lineage.rds", compress = FALSE)
enriched <- as.matrix(tree@cdata$pvn.e) < 0.01
links <- which((enriched | t(enriched)) & upper.tri(enriched), arr.ind = TRUE)
write_tsv(data.frame(from = tree@ldata$m[links[, 1]], to = tree@ldata$m[links[, 2]]), "links.tsv")
print(compscore(tree, nn = 1, scthr = 0)$StemIDscore)
plotgraph(tree, showCells = FALSE, scthr = 0)
plotspantree(tree)

step("plot-clusters")
plot_maps(sc)

step("plot-genes")
genes <- strsplit(commandArgs(TRUE)[3], ",")[[1]]
for (fr in c(FALSE, TRUE)) for (logsc in c(FALSE, TRUE)) plotexpmap(sc, genes, n = "", logsc = logsc, fr = fr)
plotmarkergenes(sc, genes)

step("compare-clusters")
a <- cells[sc@cpart == 1]
b <- cells[sc@cpart == 3]
plotdiffgenesnb(diffexpnb(getfdata(sc, n = c(a, b)), A = a, B = b), Aname = "Cells in 1", Bname = "Cells in 3")

step("branches")
invisible(getproj(tree, i = 3))
branches <- branchcells(tree, list("1.3", "3.5"))
best <- head(branches$diffgenes$z, 10)
write_tsv(data.frame(gene = names(best), z = best), "branch_genes.tsv")
plot_maps(branches$scl)

step("pseudotime", "final_answer/trajectory.pdf")
path <- cellsfromtree(tree, c(1, 3, 5))$f
modules <- procsom(getsom(filterset(getfdata(sc), n = path)))
heatmap <- function(values, rows, title) {
    plotheatmap(values, xpart = sc@cpart[path], xcol = sc@fcol, ypart = rows)
    mtext(title, line = 3)
}
heatmap(modules$nodes.z, unique(modules$nodes), "Mean z-score of each module")
heatmap(modules$all.z, modules$nodes, "z-score of each gene")
heatmap(modules$all.e, modules$nodes, "Normalised expression of each gene")
heatmap(modules$all.b, modules$nodes, "Binarised expression of each gene")
graphics.off()
R
Rscript workflow.R "$(job 'Tabular Matrix')" "$(job --default 0 types)" \
    "$(job --default Gstm3,St3gal4,Gna11 genes)" "$(job --default 25 markers)"
