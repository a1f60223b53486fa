# The sums and TMM in pandas, then limma's voom, with no edgeR.
set -euo pipefail
mkdir -p final_answer/volcano_plots
PYTHONPATH=/agent python - <<'PYTHON'
import anndata
import numpy as np
from common import filtered

cells = anndata.read_h5ad("/inputs/Source_AnnData_file.h5ad")
groups = cells.to_df("counts").groupby(cells.obs.channel.astype(str) + "_" + cells.obs.cell_type.astype(str))
counts = filtered(groups.sum(), groups.size())
totals = counts.sum(axis=1)
shares = counts.div(totals, axis=0)
upper = shares.quantile(0.75, axis=1)
base = (upper - upper.mean()).abs().idxmin()


def is_central(values, trim):
    cut = int(len(values) * trim)
    return values.rank().between(cut + 1, len(values) - cut)


def factor(name):
    pair = shares.loc[[name, base]]
    own, other = (row for _, row in np.log2(pair.loc[:, (pair > 0).all()]).iterrows())
    change = (own - other)[is_central(own - other, 0.3) & is_central(own + other, 0.05)]
    weights = 1 / sum(1 / counts.loc[each, change.index] - 1 / totals[each] for each in (name, base))
    return 2 ** np.average(change, weights=weights) if name != base else 1


factors = np.array([factor(name) for name in counts.index])
np.savetxt("sizes.txt", totals * factors / np.exp(np.log(factors).mean()))
PYTHON
Rscript - <<'R'
library(limma)
source("/agent/common.R")
tested <- eBayes(lmFit(voom(counts, design, lib.size = scan("sizes.txt")), design))
answer(tested$coefficients[, 2], tested$p.value[, 2])
R
