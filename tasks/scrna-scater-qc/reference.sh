#!/bin/bash
# The GTN scater workflow as one R script, with the calls that scater 1.26 has in place of those of 1.12.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads
mkdir -p final_answer

cat >quality.R <<'R'
suppressPackageStartupMessages({
    library(scater)
    library(rhdf5)
})
job <- as.list(commandArgs(trailingOnly = TRUE))
names(job) <- c("counts", "annotation", "mitochondrial", "library_size", "genes", "percent", "colour_by", "shape_by")

step <- function(id) cat("==> ", id, "\n", sep = "")
answer <- function(name) file.path("final_answer", name)
write_tsv <- function(table, name) write.table(table, answer(name), sep = "\t", quote = FALSE, row.names = FALSE)
read_table <- function(path) {
    if (endsWith(path, ".rda")) get(load(path)) else read.delim(path, row.names = 1, check.names = FALSE)
}

plot_quality <- function(cells, name) {
    measures <- as.data.frame(colData(cells))
    histogram <- function(values, label) {
        ggplot(data.frame(values), aes(values)) +
            geom_histogram(binwidth = max(values) / 20, fill = "darkseagreen3") +
            labs(x = label, y = "Cells")
    }
    panels <- list(
        histogram(measures$sum / 1e6, "Library size (millions)"),
        histogram(measures$detected, "Genes"),
        ggplot(measures, aes(sum / 1e6, detected)) +
            geom_point(shape = 1) +
            geom_smooth(method = "loess", formula = y ~ x) +
            labs(x = "Library size (millions)", y = "Genes"),
        plotColData(cells, x = "detected", y = "subsets_MT_percent") + labs(x = "Genes", y = "Mitochondrial share (%)")
    )
    ggsave(answer(name), ggpubr::ggarrange(plotlist = panels, ncol = 2, nrow = 2), width = 7, height = 7)
}

write_loom <- function(cells, path) {
    # R stores by column and HDF5 by row, so the transpose gives Loom its row for each gene.
    values <- t(counts(cells))
    h5createFile(path)
    h5createDataset(path, "matrix", dim(values), storage.mode = storage.mode(values), chunk = pmin(dim(values), 64))
    h5write(unname(values), path, "matrix")
    for (group in c("attrs", "layers", "row_attrs", "col_attrs", "row_graphs", "col_graphs")) h5createGroup(path, group)
    h5write("3.0.0", path, "attrs/LOOM_SPEC_VERSION")
    h5write(rownames(cells), path, "row_attrs/Gene")
    columns <- c(list(CellID = colnames(cells)), as.list(colData(cells)))
    for (name in names(columns)) h5write(as.vector(columns[[name]]), path, paste0("col_attrs/", name))
    h5closeAll()
}

step("metrics")
values <- as.matrix(read_table(job$counts))
annotation <- read_table(job$annotation)
stopifnot(colnames(values) %in% rownames(annotation))
cells <- SingleCellExperiment(list(counts = values), colData = annotation[colnames(values), , drop = FALSE])
is_mitochondrial <- rownames(cells) %in% readLines(job$mitochondrial)
stopifnot(any(is_mitochondrial))
colData(cells) <- cbind(colData(cells), perCellQCMetrics(cells, subsets = list(MT = is_mitochondrial)))

step("plot")
plot_quality(cells, "quality.pdf")

step("filter")
is_good <- cells$sum > as.numeric(job$library_size) &
    cells$detected > as.numeric(job$genes) &
    cells$subsets_MT_percent < as.numeric(job$percent)
kept <- cells[nexprs(cells, detection_limit = 4, byrow = TRUE) > 0, is_good]
cat("Kept", ncol(kept), "of", ncol(cells), "cells and", nrow(kept), "of", nrow(cells), "genes\n")
write_tsv(
    data.frame(
        cell = colnames(cells), library_size = cells$sum, genes = cells$detected,
        mitochondrial_percent = cells$subsets_MT_percent, kept = is_good
    ),
    "cells.tsv"
)
writeLines(rownames(kept), answer("genes.txt"))
write_loom(kept, answer("filtered.loom"))

step("plot-filtered")
plot_quality(kept, "filtered_quality.pdf")

step("pca")
# scater 1.12 scales the genes by default. The exact decomposition needs no seed.
kept <- runPCA(logNormCounts(kept), ncomponents = 2, ntop = 500, scale = TRUE, BSPARAM = BiocSingular::ExactParam())
reducedDim(kept, "PCA")[] <- apply(reducedDim(kept, "PCA"), 2, function(x) x * sign(x[which.max(abs(x))]))
drawing <- plotReducedDim(kept, "PCA", colour_by = job$colour_by, shape_by = job$shape_by)
ggsave(answer("pca.pdf"), drawing, width = 7, height = 7)
write_tsv(data.frame(cell = colnames(kept), round(reducedDim(kept, "PCA"), 6)), "components.tsv")
R

Rscript quality.R "$(job counts.txt)" "$(job annotation.txt)" "$(job mt_controls.txt)" "$(job min_library_size)" \
    "$(job min_genes)" "$(job max_mitochondrial_percent)" "$(job colour_by)" "$(job shape_by)"
