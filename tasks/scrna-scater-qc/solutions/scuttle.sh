# scuttle measures and normalises, ggplot2 draws, and prcomp finds the components.
set -euo pipefail
. <(python3 -c 'import json; [print(f"export {k}={v}") for k, v in json.load(open("/inputs/job.json"))["inputs"].items() if "." not in k]')
cat >all.R <<'R'
library(scuttle)
library(ggplot2)
limit <- function(name) as.numeric(Sys.getenv(name))
answer <- function(table, name) write.table(table, file.path("final_answer", name), sep = "\t", quote = FALSE, row.names = FALSE)
values <- as.matrix(read.delim(Sys.glob("/inputs/counts*"), row.names = 1))
about <- read.delim(Sys.glob("/inputs/annotation*"), row.names = 1)
measures <- perCellQCMetrics(values, subsets = list(MT = readLines(Sys.glob("/inputs/mt_controls*"))))
cells <- data.frame(cell = colnames(values), library_size = measures$sum, genes = measures$detected,
                    mitochondrial_percent = round(measures$subsets_MT_percent, 2))
cells$kept <- with(cells, library_size > limit("min_library_size") & genes > limit("min_genes") &
                          mitochondrial_percent < limit("max_mitochondrial_percent"))
answer(cells, "cells.tsv")
draw <- function(table) ggplot(table, aes(library_size, genes, colour = mitochondrial_percent)) + geom_point()
ggsave("final_answer/quality.pdf", draw(cells))
ggsave("final_answer/filtered_quality.pdf", draw(cells[cells$kept, ]))

kept <- values[apply(values, 1, max) > 4, cells$kept]
writeLines(rownames(kept), "final_answer/genes.txt")
loom <- "final_answer/filtered.loom"
rhdf5::h5write(t(kept), loom, "matrix")
for (group in c("row_attrs", "col_attrs")) rhdf5::h5createGroup(loom, group)
rhdf5::h5write(rownames(kept), loom, "row_attrs/Gene")
rhdf5::h5write(colnames(kept), loom, "col_attrs/CellID")

logs <- normalizeCounts(kept)
scores <- prcomp(t(logs[order(-apply(logs, 1, var))[1:500], ]), scale. = TRUE)$x[, 1:2]
scores <- data.frame(cell = colnames(kept), apply(scores, 2, function(x) if (max(x) > -min(x)) x else -x))
answer(scores, "components.tsv")
trait <- function(name) about[scores$cell, Sys.getenv(name)]
ggsave("final_answer/pca.pdf", ggplot(scores, aes(PC1, PC2, colour = trait("colour_by"), shape = trait("shape_by"))) + geom_point())
R
Rscript all.R
