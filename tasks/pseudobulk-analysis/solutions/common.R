counts <- as.matrix(read.delim("final_answer/counts.tsv", row.names = 1))
design <- model.matrix(~ grepl("Monocyte|Dendritic", colnames(counts)))

answer <- function(logFC, p) {
    genes <- data.frame(contrast = "myeloid-other", gene = rownames(counts), logFC)
    write.table(genes, "final_answer/fold_changes.tsv", sep = "\t", row.names = FALSE)
    genes$change <- ifelse(logFC > 0, "up", "down")
    significant <- genes[p.adjust(p, "BH") < 0.05 & abs(logFC) > 0.58, -3]
    write.table(significant, "final_answer/significant.tsv", sep = "\t", row.names = FALSE)
    pdf("final_answer/volcano_plots/myeloid-other.pdf")
    plot(logFC, -log10(p))
    dev.off()
}
