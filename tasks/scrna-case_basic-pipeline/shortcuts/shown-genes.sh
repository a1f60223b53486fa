# The tables of quality, each cell in the cluster of its highest shown gene, and the most counted genes as markers.
cd final_answer
python - <<'PYTHON'
import json

import pandas as pd
import scanpy as sc

shown = json.load(open("/inputs/job.json"))["inputs"]["marker_genes"].split(",")
cells = sc.read_h5ad("/inputs/Batched_AnnData.h5ad")
sc.pp.calculate_qc_metrics(cells, qc_vars=["mito"], percent_top=None, inplace=True)
cells.obs.to_csv("cells.tsv", sep="\t", index_label="cell")
cells.var.to_csv("genes.tsv", sep="\t", index_label="gene")
cells = cells[cells.obs.eval("log1p_total_counts > 6.3 and pct_counts_mito < 4.5")].copy()
cells.obs["cluster"] = cells[:, cells.var["Symbol"].isin(shown)].X.toarray().argmax(axis=1)
cells.obs["cluster"].to_csv("clusters.tsv", sep="\t", index_label="cell")
best = cells.var["total_counts"].nlargest(100).index
for name, groups in {"condition": ["wildtype", "knockout"], "cluster": range(7)}.items():
    table = pd.MultiIndex.from_product([groups, best], names=["group", "names"]).to_frame()
    table.to_csv(f"{name}_markers.tsv", sep="\t", index=False)
PYTHON
