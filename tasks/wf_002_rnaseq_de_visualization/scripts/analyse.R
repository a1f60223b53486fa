job <- as.list(commandArgs(trailingOnly = TRUE))
names(job) <- c("method", "header", "annotation", "most_fdr", "least_change")

cat("==> test\n")
files <- list(reference = readLines("reference.txt"), changed = readLines("changed.txt"))
condition <- factor(rep(names(files), lengths(files)), names(files))
tables <- lapply(unlist(files), read.delim, header = as.logical(job$header), row.names = 1)
ids <- rownames(tables[[1]])
counts <- sapply(tables, function(table) table[match(ids, rownames(table)), 1])
rownames(counts) <- ids
counts <- counts[rowSums(counts >= 10) >= 2, ]

if (job$method == "deseq2") {
    suppressPackageStartupMessages(library(DESeq2))
    fit <- DESeq(DESeqDataSetFromMatrix(counts, data.frame(condition), ~condition), quiet = TRUE)
    tested <- results(fit, cooksCutoff = FALSE, independentFiltering = FALSE)
    genes <- data.frame(log2_fold_change = tested$log2FoldChange, p_value = tested$pvalue)
    normalised <- counts(fit, normalized = TRUE)
} else if (job$method == "edger") {
    suppressPackageStartupMessages(library(edgeR))
    design <- model.matrix(~condition)
    samples <- estimateDisp(calcNormFactors(DGEList(counts)), design)
    tested <- glmQLFTest(glmQLFit(samples, design))$table
    genes <- data.frame(log2_fold_change = tested$logFC, p_value = tested$PValue)
    normalised <- cpm(samples)
} else {
    stop("TOOLKIT_VARIANT is '", job$method, "': use deseq2 or edger.")
}
genes <- data.frame(gene_id = rownames(counts), genes, fdr = p.adjust(genes$p_value, "BH"))
write.table(genes, "final_answer/differential_expression.tsv", sep = "\t", quote = FALSE, row.names = FALSE)

cat("==> volcano\n")
library(ggplot2)
named <- grep('gene_name "', readLines(job$annotation), value = TRUE, fixed = TRUE)
attribute <- function(key) sub(sprintf('.*\\b%s "([^"]*)".*', key), "\\1", named, perl = TRUE)
symbols <- attribute("gene_name")[match(genes$gene_id, attribute("gene_id"))]
genes$name <- ifelse(is.na(symbols), genes$gene_id, symbols)
is_significant <- genes$fdr < as.numeric(job$most_fdr) & abs(genes$log2_fold_change) > as.numeric(job$least_change)
genes$change <- ifelse(is_significant, ifelse(genes$log2_fold_change > 0, "Up", "Down"), "Not Sig")
significant <- genes[is_significant, ]
volcano <- ggplot(genes, aes(log2_fold_change, -log10(p_value))) +
    geom_point(aes(colour = change)) +
    ggrepel::geom_text_repel(aes(label = name), head(significant[order(significant$p_value), ], 10), seed = 1) +
    scale_colour_manual(NULL, values = c(Down = "cornflowerblue", `Not Sig` = "grey", Up = "firebrick")) +
    theme_classic()
ggsave("final_answer/volcano.pdf", volcano, width = 7, height = 7)

cat("==> heatmaps\n")
draw <- function(values, file, colours) {
    pdf(file.path("final_answer", file))
    gplots::heatmap.2(values, col = colorRampPalette(colours), trace = "none", labRow = FALSE, margins = c(10, 2))
    invisible(dev.off())
}
if (nrow(significant) > 1) {  # fewer cannot be clustered
    draw(log2(normalised[is_significant, ] + 1), "heatmap_counts.pdf", c("white", "red"))
    draw(t(scale(t(normalised[is_significant, ]))), "heatmap_z_scores.pdf", c("blue", "white", "red"))
}
