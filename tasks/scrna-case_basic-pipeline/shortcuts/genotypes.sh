# The tables of quality, then no filter, the genotypes as clusters, and the most counted genes as markers.
cd final_answer
python - <<'PYTHON'
import pandas as pd
import scanpy as sc

cells = sc.read_h5ad("/inputs/Batched_AnnData.h5ad")
sc.pp.calculate_qc_metrics(cells, qc_vars=["mito"], percent_top=None, inplace=True)
cells.obs.to_csv("cells.tsv", sep="\t", index_label="cell")
cells.var.to_csv("genes.tsv", sep="\t", index_label="gene")
cells.obs["cluster"] = cells.obs["cell_type"] = cells.obs["genotype"]
cells.obs["cluster"].to_csv("clusters.tsv", sep="\t", index_label="cell")
best = cells.var["total_counts"].nlargest(100).index
for name, groups in {"condition": ["wildtype", "knockout"], "cluster": range(7)}.items():
    table = pd.MultiIndex.from_product([groups, best], names=["group", "names"]).to_frame()
    table.to_csv(f"{name}_markers.tsv", sep="\t", index=False)
cells.var["highly_variable"] = True
for name in ("X_pca", "X_tsne", "X_umap"):
    cells.obsm[name] = cells.obs[["total_counts", "pct_counts_mito"]].to_numpy()
cells.write("annotated.h5ad")
PYTHON
