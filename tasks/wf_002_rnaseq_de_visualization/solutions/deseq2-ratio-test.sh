# DESeq2's likelihood-ratio test, on all genes, with the filter afterwards.
Rscript - <<'R'
library(DESeq2)
source("/agent/read.R")
fit <- DESeq(DESeqDataSetFromMatrix(counts, data.frame(group), ~group), test = "LRT", reduced = ~1)
tested <- results(fit)[is_kept, ]
answer("DESeq2", tested$log2FoldChange, tested$pvalue)
R
