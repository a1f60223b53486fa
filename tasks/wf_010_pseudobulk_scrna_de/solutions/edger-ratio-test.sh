# The sums in pandas, and edgeR's likelihood-ratio test with another normalisation.
set -euo pipefail
mkdir -p final_answer
python /agent/sums.py
Rscript - <<'R'
library(edgeR)
source("/agent/read.R")
design <- model.matrix(~ cell_type + disease, samples)
fit <- glmFit(estimateDisp(calcNormFactors(DGEList(counts), method = "RLE"), design), design, prior.count = 0)
tested <- glmLRT(fit, coef = "diseasenormal")$table
answer("edgeR", tested$logFC, tested$PValue)
R
