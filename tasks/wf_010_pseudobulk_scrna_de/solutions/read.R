counts <- read.delim("final_answer/pseudobulk_counts.tsv", row.names = 1)
samples <- read.csv("samples.csv", row.names = 1, stringsAsFactors = TRUE)

answer <- function(method, change, p) {
    table <- data.frame(gene = rownames(counts), log2_fold_change = change, p_value = p, fdr = p.adjust(p, "BH"))
    write.table(table, "final_answer/differential_expression.tsv", sep = "\t", row.names = FALSE)
    writeLines(sprintf('{"method": "%s"}', method), "final_answer/method.json")
}
