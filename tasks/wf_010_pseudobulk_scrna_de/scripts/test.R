method <- commandArgs(TRUE)[1]
counts <- as.matrix(read.delim("final_answer/pseudobulk_counts.tsv", row.names = 1, check.names = FALSE))
factors <- read.delim("factors.tsv", row.names = 1, stringsAsFactors = TRUE)
design <- model.matrix(as.formula(commandArgs(TRUE)[2]), factors)
contrast <- (colnames(design) == "diseasenormal") - (colnames(design) == "diseaseCOVID-19")

if (method == "edger") {
    suppressPackageStartupMessages(library(edgeR))
    samples <- estimateDisp(calcNormFactors(DGEList(counts)), design, robust = TRUE)
    tested <- glmQLFTest(glmQLFit(samples, design, robust = TRUE), contrast = contrast)$table
    genes <- data.frame(log2_fold_change = tested$logFC, p_value = tested$PValue)
} else if (method == "deseq2") {
    suppressPackageStartupMessages(library(DESeq2))
    fit <- DESeq(DESeqDataSetFromMatrix(counts, factors, design), minReplicatesForReplace = Inf, quiet = TRUE)
    tested <- results(fit, contrast = contrast, cooksCutoff = FALSE, independentFiltering = FALSE)
    genes <- data.frame(log2_fold_change = tested$log2FoldChange, p_value = tested$pvalue)
} else {
    stop("TOOLKIT_VARIANT is '", method, "': use edger or deseq2.")
}
genes <- data.frame(gene = rownames(counts), genes, fdr = p.adjust(genes$p_value, "BH"))
write.table(genes, "final_answer/differential_expression.tsv", sep = "\t", quote = FALSE, row.names = FALSE)
