# Scanpy's sums, edgeR's likelihood-ratio test, and R's own plots.
set -euo pipefail
mkdir -p final_answer/volcano_plots
PYTHONPATH=/agent python - <<'PYTHON'
import scanpy
from common import filtered

cells = scanpy.read_h5ad("/inputs/Source_AnnData_file.h5ad")
cells.obs["name"] = (cells.obs.channel.astype(str) + "_" + cells.obs.cell_type.astype(str)).astype("category")
sums = scanpy.get.aggregate(cells, "name", "sum", layer="counts").to_df("sum")
filtered(sums, cells.obs["name"].value_counts().loc[list(sums.index)].set_axis(sums.index))
PYTHON
Rscript - <<'R'
library(edgeR)
source("/agent/common.R")
tested <- glmLRT(glmFit(estimateDisp(calcNormFactors(DGEList(counts)), design), design))$table
answer(tested$logFC, tested$PValue)
R
