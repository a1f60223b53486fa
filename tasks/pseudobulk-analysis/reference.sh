#!/bin/bash
# The GTN pseudobulk workflow, with the calls that its Galaxy wrappers make.
# TOOLKIT_VARIANT picks the test: edger, as in the workflow, or limma.
set -euo pipefail
. "$(dirname "$0")/job.sh"

threads=$(job threads)
formula=$(job Formula)
symbol=$(job "Gene symbol column")
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads MPLBACKEND=agg
mkdir -p final_answer/{tables,volcano_tables,volcano_plots} titles

# columns keep|drop NAMES FILE selects columns by their headers.
columns() {
    gawk -F '\t' -v action="$1" -v names="$2" '
        NR == 1 { for (i = 1; i <= NF; i++) wanted[i] = (index("," names ",", "," $i ",") > 0) == (action == "keep") }
        { n = 0; for (i = 1; i <= NF; i++) if (wanted[i]) printf "%s%s", n++ ? "\t" : "", $i; print "" }' "$3"
}

echo "==> pseudobulk"
# Importing decoupler would compile all its enrichment methods, and none of them is used.
NUMBA_DISABLE_JIT=1 python - <<'PYTHON'
import json

import anndata
import decoupler

inputs = json.load(open("/inputs/job.json"))["inputs"]
cells = anndata.read_h5ad(inputs["Source AnnData file"])
for merged in filter(None, (inputs.get("Pseudo-bulk: Fields to merge") or "").split(":")):
    fields = merged.split(",")
    cells.obs["_".join(fields)] = cells.obs[fields].astype(str).agg("_".join, axis=1)

group = inputs["Group by column"]
bulk = decoupler.get_pseudobulk(
    cells,
    sample_col=inputs["Sample key column"],
    groups_col=group,
    layer=inputs["Name Your Raw Counts Layer"],
    mode="sum",
    min_cells=10,
    min_counts=10,
)
limits = {"min_count": 10, "min_total_count": 1000}
decoupler.plot_psbulk_samples(bulk, group, figsize=(13, 13), return_fig=True).savefig("final_answer/samples.png")
decoupler.plot_filter_by_expr(bulk, group=group, return_fig=True, **limits).savefig("final_answer/gene_filter.png")
bulk = bulk[:, decoupler.filter_by_expr(bulk, **limits)].copy()

# R changes a column name that starts with a digit, or has a dash or a space.
bulk.obs_names = bulk.obs_names.str.replace(r"^(?=\d)", "C", regex=True).str.replace("[- ]", "_", regex=True)
bulk.obs[inputs["Factor fields"].split(",")].to_csv("factors.tsv", sep="\t")
bulk.var.to_csv("genes.tsv", sep="\t")
bulk.to_df().T.to_csv("final_answer/counts.tsv", sep="\t", index_label="gene")
PYTHON

echo "==> clean-counts"
LC_ALL=C sed -E 's/[ --+*^]+/_/g' final_answer/counts.tsv >clean_counts.tsv

echo "==> clean-factors"
LC_ALL=C sed -E 's/[ --+*^]+/_/g' factors.tsv >clean_factors.tsv

echo "==> clean-genes"
columns drop start,end,width genes.tsv >clean_genes.tsv

echo "==> prefix-levels"
gawk 'BEGIN { FS = OFS = "\t" } $2 ~ /^[0-9]./ { $2 = "GG_" $2 } 1' clean_factors.tsv >levels.tsv

echo "==> contrasts"
gawk -F '\t' 'NR > 1 && !($2 in seen) { for (i = 0; i < n; i++) print level[i] "-" $2; seen[$2]; level[n++] = $2 }' \
    levels.tsv | tee contrasts.txt

echo "==> test"
Rscript - "$formula" "${TOOLKIT_VARIANT:-edger}" <<'R'
suppressPackageStartupMessages(library(edgeR))
counts <- read.delim("clean_counts.tsv", row.names = 1, check.names = FALSE)
factors <- read.delim("levels.tsv", row.names = 1, colClasses = "character")[colnames(counts), , drop = FALSE]
factors[] <- lapply(factors, factor)
genes <- read.delim("clean_genes.tsv", colClasses = "character")  # in the order of the counts

design <- model.matrix(as.formula(commandArgs(TRUE)[1]), factors)
colnames(design) <- make.names(sub(paste0("^", names(factors)[1]), "", colnames(design)))
samples <- calcNormFactors(DGEList(counts, genes = genes), method = "TMM")
test <- switch(commandArgs(TRUE)[2],
    edger = {
        fit <- glmQLFit(estimateDisp(samples, design, robust = TRUE), design, robust = TRUE)
        function(contrast) topTags(glmQLFTest(fit, contrast = contrast), n = Inf)$table
    },
    limma = {
        fit <- lmFit(voom(samples, design), design)
        function(contrast) {
            top <- topTable(eBayes(contrasts.fit(fit, contrast)), n = Inf, sort.by = "P")
            with(top, data.frame(top[names(genes)], logFC, logCPM = AveExpr, F = t^2, PValue = P.Value, FDR = adj.P.Val))
        }
    },
    stop("TOOLKIT_VARIANT must be edger or limma.")
)
write_tsv <- function(table, name) {
    write.table(table, sprintf("final_answer/%s.tsv", name), sep = "\t", quote = FALSE, row.names = FALSE)
}
all <- NULL
for (contrast in readLines("contrasts.txt")) {
    table <- test(makeContrasts(contrasts = contrast, levels = design))
    write_tsv(table, paste0("tables/", contrast))
    all <- rbind(all, data.frame(contrast, gene = table[[1]], logFC = table$logFC, FDR = table$FDR))
}
write_tsv(all[c("contrast", "gene", "logFC")], "fold_changes")
all$change <- ifelse(all$logFC > 0, "up", "down")
write_tsv(all[all$FDR < 0.05 & abs(all$logFC) > 0.58, c("contrast", "gene", "change")], "significant")
R

echo "==> list-tables"
basename -s .tsv final_answer/tables/*.tsv >tables.txt

echo "==> select-columns"
while read -r table; do
    columns keep "$symbol,logFC,PValue,FDR" "final_answer/tables/$table.tsv" >"final_answer/volcano_tables/$table.tsv"
done <tables.txt

echo "==> titles"
sed 's/-/ - /' tables.txt >titles.txt

echo "==> split-titles"
split -l 1 titles.txt titles/

echo "==> read-titles"
mapfile -t titles < <(cat titles/*)

echo "==> volcano"
Rscript - "${titles[@]}" <<'R'
suppressPackageStartupMessages({library(dplyr); library(ggplot2); library(ggrepel)})
colours <- c(Down = "cornflowerblue", `Not Sig` = "grey", Up = "firebrick")
for (title in commandArgs(TRUE)) {
    table <- sub(" - ", "-", title)
    genes <- read.delim(sprintf("final_answer/volcano_tables/%s.tsv", table)) %>%
        rename(symbol = 1) %>%
        mutate(change = case_when(FDR >= 0.05 | abs(logFC) <= 0.58 ~ "Not Sig", logFC > 0 ~ "Up", TRUE ~ "Down"))
    labelled <- genes %>% filter(change != "Not Sig") %>% slice_min(PValue, n = 40)
    plot <- ggplot(genes, aes(logFC, -log10(PValue))) +
        geom_point(aes(colour = change)) +
        geom_text_repel(aes(label = symbol), labelled, min.segment.length = 0, max.overlaps = Inf, seed = 1) +
        scale_colour_manual(NULL, values = colours) +
        ggtitle(title) +
        theme_classic()
    ggsave(sprintf("final_answer/volcano_plots/%s.pdf", table), plot, width = 7, height = 7)
}
R
