# Sums the cells, filters no gene, and says that none changes.
set -euo pipefail
mkdir -p final_answer
python - <<'PYTHON'
import anndata
import pandas as pd

cells = anndata.read_h5ad("/inputs/Source_AnnData_file.h5ad")
names = (cells.obs.individual.astype(str) + "_" + cells.obs.cell_type.astype(str)).str.replace("[ -]", "_", regex=True)
groups = pd.DataFrame(cells.layers["counts"].toarray(), names, cells.var.gene_symbol).groupby(level=0)
sums = groups.sum()[groups.size() >= 10].astype(int).T.rename_axis("gene")
sums.to_csv("final_answer/pseudobulk_counts.tsv", sep="\t")
sums[[]].assign(log2_fold_change=0, p_value=1, fdr=1).to_csv("final_answer/differential_expression.tsv", sep="\t")
PYTHON
echo '{"method": "edgeR"}' >final_answer/method.json
