files <- c(Sys.glob("/inputs/Counts_from_reference_condition/*"), Sys.glob("/inputs/Counts_from_changed_condition/*"))
counts <- as.matrix(do.call(cbind, lapply(files, read.delim, row.names = 1)))
group <- factor(grepl("changed_condition", files))
is_kept <- rowSums(counts >= 10) >= 2

answer <- function(method, change, p) {
    dir.create("final_answer", showWarnings = FALSE)
    table <- data.frame(gene_id = names(which(is_kept)), log2_fold_change = change, p_value = p, fdr = p.adjust(p, "BH"))
    write.table(table, "final_answer/differential_expression.tsv", sep = "\t", row.names = FALSE)
    writeLines(sprintf('{"method": "%s"}', method), "final_answer/method.json")
}
