# No Scanpy: a graph from scikit-learn, Leiden clusters, and rank-sum tests from SciPy.
set -euo pipefail
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 NUMBA_NUM_THREADS=1 MPLBACKEND=agg
cd final_answer
python - <<'PYTHON'
import json

import anndata
import igraph
import leidenalg
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats
from sklearn import decomposition, manifold, neighbors, preprocessing
from umap import UMAP

inputs = json.load(open("/inputs/job.json"))["inputs"]
cells = anndata.read_h5ad(inputs["Batched_AnnData"])
counts = cells.X.toarray()
genes, total = (counts > 0).sum(1), counts.sum(1)
mito = 100 * counts[:, cells.var["mito"]].sum(1) / total
cells.obs = cells.obs.assign(n_genes_by_counts=genes, total_counts=total, pct_counts_mito=mito)
cells.var = cells.var.assign(n_cells_by_counts=(counts > 0).sum(0), total_counts=counts.sum(0))
cells.obs.round(2).to_csv("cells.tsv", sep="\t", index_label="cell")
cells.var.to_csv("genes.tsv", sep="\t", index_label="gene")

cells = cells[(np.log1p(genes) > 5.7) & (np.log1p(total) > 6.3) & (mito < 4.5), cells.var["n_cells_by_counts"] > 3].copy()
cells.X = values = np.log1p(1e4 * preprocessing.normalize(cells.X.toarray(), "l1"))
variable = cells.var["highly_variable"] = stats.rankdata(-values.var(0)) <= 800
components = decomposition.PCA(30, random_state=0).fit_transform(preprocessing.scale(values[:, variable]))
cells.obsm["X_pca"] = components
cells.obsm["X_tsne"] = manifold.TSNE(random_state=0).fit_transform(components)
cells.obsm["X_umap"] = UMAP(min_dist=0.5, random_state=0).fit_transform(components)
graph = igraph.Graph(list(zip(*neighbors.kneighbors_graph(components, 10).nonzero()))).simplify()
parts = leidenalg.find_partition(graph, leidenalg.RBConfigurationVertexPartition, resolution_parameter=0.5, seed=0)
cells.obs["cluster"] = parts.membership
cells.obs["cluster"].to_csv("clusters.tsv", sep="\t", index_label="cell")


def markers(column):
    for group in sorted(set(cells.obs[column])):
        own, rest = values[cells.obs[column] == group], values[cells.obs[column] != group]
        scores, pvals = stats.ranksums(own, rest)
        change = np.log2((np.expm1(own.mean(0)) + 1e-9) / (np.expm1(rest.mean(0)) + 1e-9))
        table = pd.DataFrame({"group": group, "names": cells.var_names, "scores": scores, "logfoldchanges": change})
        table = table.assign(pvals=pvals, pvals_adj=stats.false_discovery_control(pvals), Symbol=list(cells.var["Symbol"]))
        yield table.nlargest(100, "scores")


pd.concat(markers("genotype")).to_csv("condition_markers.tsv", sep="\t", index=False)
best = pd.concat(markers("cluster"))
best.to_csv("cluster_markers.tsv", sep="\t", index=False)
cells.obs["cell_type"] = cells.obs["cluster"].map(best.groupby("group")["Symbol"].first())
cells.write("annotated.h5ad")

shown = cells.obs.join(pd.DataFrame(values, cells.obs_names, list(cells.var["Symbol"])))
titles = ["sex", "batch", "genotype", *inputs["marker_genes"].split(","), "total_counts", "cell_type"]
figure, panels = plt.subplots(3, 4, figsize=(20, 12), layout="tight")
for panel, title in zip(panels.flat, titles):
    column = shown[title]
    panel.scatter(*cells.obsm["X_umap"].T, c=column.cat.codes if column.dtype.name == "category" else column)
    panel.set_title(title)
figure.savefig("cell_types.png")
PYTHON
