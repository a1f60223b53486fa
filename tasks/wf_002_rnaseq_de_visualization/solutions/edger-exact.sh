# edgeR's exact test in place of its F-test, with library sizes from before the filter.
Rscript - <<'R'
library(edgeR)
source("/agent/read.R")
samples <- calcNormFactors(DGEList(counts, group = group)[is_kept, ])
tested <- exactTest(estimateDisp(samples))$table
answer("edgeR", tested$logFC, tested$PValue)
R
