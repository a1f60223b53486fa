# The sums in pandas, and DESeq2 with its defaults.
set -euo pipefail
mkdir -p final_answer
python /agent/sums.py
Rscript - <<'R'
library(DESeq2)
source("/agent/read.R")
fit <- DESeq(DESeqDataSetFromMatrix(counts, samples, ~ cell_type + disease))
tested <- results(fit, contrast = c("disease", "normal", "COVID-19"), cooksCutoff = FALSE)
answer("DESeq2", tested$log2FoldChange, tested$pvalue)
R
