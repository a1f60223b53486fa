#!/bin/bash
# The GTN workflow that filters, clusters and annotates single cells, with its parameters and seeds.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads NUMBA_NUM_THREADS=$threads MPLBACKEND=agg
mkdir -p final_answer plots

python - <<'PYTHON'
import json

import matplotlib.pyplot as plt
import numpy as np
import scanpy as sc

inputs = json.load(open("/inputs/job.json"))["inputs"]
condition, covariate = inputs.get("condition", "genotype"), inputs.get("covariate", "sex")
np.random.seed(1)


def step(name):
    print(f"==> {name}", flush=True)


def save(path):
    plt.savefig(path, bbox_inches="tight")
    plt.close("all")


def violin(name, group):
    step(name)
    keys = ["log1p_total_counts", "log1p_n_genes_by_counts", "pct_counts_mito"]
    sc.pl.violin(cells, keys, groupby=group, use_raw=False, size=1.0, show=False)
    save(f"plots/{name}.png")


def scatter(name, x, y, colour=None):
    step(name)
    sc.pl.scatter(cells, x=x, y=y, color=colour, use_raw=False, show=False)
    save(f"plots/{name}.png")


def keep(name, wanted):
    step(name)
    print(f"{wanted.sum()} of {len(wanted)} cells are kept")
    return cells[wanted].copy()


def rank(name, group, path):
    step(name)
    sc.tl.rank_genes_groups(
        cells, group, use_raw=True, n_genes=100, method="t-test_overestim_var", corr_method="benjamini-hochberg"
    )
    table = sc.get.rank_genes_groups_df(cells, group=None, gene_symbols="Symbol")
    table.to_csv(path, sep="\t", index=False)
    return table


def embedding(name, plot, colours, path):
    step(name)
    plot(cells, color=colours, gene_symbols="Symbol", use_raw=False, ncols=4, wspace=0.1, hspace=0.25, show=False)
    save(path)


step("metrics")
cells = sc.read_h5ad(inputs["Batched_AnnData"])
sc.pp.calculate_qc_metrics(cells, qc_vars=["mito"], percent_top=None, log1p=True, inplace=True)
step("describe")
print(cells)
step("list-cells")
cells.obs.to_csv("final_answer/cells.tsv", sep="\t", index_label="cell")
step("list-genes")
cells.var.to_csv("final_answer/genes.tsv", sep="\t", index_label="gene")

violin("violin-genotype", condition)
violin("violin-sex", covariate)
violin("violin-batch", "batch")
scatter("scatter-genes-counts", "log1p_n_genes_by_counts", "log1p_total_counts", "pct_counts_mito")
scatter("scatter-genes-mito", "log1p_n_genes_by_counts", "pct_counts_mito")
scatter("scatter-counts-mito", "log1p_total_counts", "pct_counts_mito")

cells = keep("min-genes", cells.obs["log1p_n_genes_by_counts"] > inputs.get("min_log_genes", 5.7))
cells = keep("max-genes", cells.obs["log1p_n_genes_by_counts"] < 20)
violin("violin-genes", condition)
cells = keep("min-counts", cells.obs["log1p_total_counts"] > inputs.get("min_log_counts", 6.3))
cells = keep("max-counts", cells.obs["log1p_total_counts"] < 20)
violin("violin-counts", condition)
cells = keep("max-mito", cells.obs["pct_counts_mito"] < inputs.get("max_mito_percent", 4.5))
violin("violin-mito", condition)
step("min-cells")
cells = cells[:, cells.var["n_cells_by_counts"] > 3].copy()

step("normalise")
sc.pp.normalize_total(cells, target_sum=1e4, key_added="norm")
step("log")
sc.pp.log1p(cells)
step("freeze")
cells.raw = cells.copy()
step("variable-genes")
sc.pp.highly_variable_genes(cells, flavor="seurat", min_mean=0.0125, max_mean=3, min_disp=0.5, n_bins=20)
step("scale")
sc.pp.scale(cells, zero_center=True, max_value=10)

step("pca")
sc.pp.pca(cells, n_comps=50, random_state=1)
step("plot-variance")
sc.pl.pca_variance_ratio(cells, n_pcs=50, show=False)
save("plots/variance.png")
step("neighbours")
sc.pp.neighbors(cells, n_neighbors=15, n_pcs=20, use_rep="X_pca", random_state=1)
step("tsne")
sc.tl.tsne(cells, n_pcs=20, use_rep="X_pca", perplexity=30, learning_rate=1000, random_state=1)
step("umap")
sc.tl.umap(cells, min_dist=0.5, random_state=1)
step("cluster")
sc.tl.louvain(cells, flavor="vtraag", resolution=0.5, random_state=1)
cells.obs["cluster"] = cells.obs["louvain"]
cells.obs["cluster"].to_csv("final_answer/clusters.tsv", sep="\t", index_label="cell")

rank("markers-genotype", condition, "final_answer/condition_markers.tsv")
markers = rank("markers-cluster", "louvain", "final_answer/cluster_markers.tsv")

genes = inputs.get("marker_genes", "Il2ra,Cd8b1,Cd8a,Cd4,Itm2a,Aif1,Hba-a1").split(",")
colours = [covariate, "batch", condition, *genes, "log1p_total_counts"]
for name, plot in {"tsne": sc.pl.tsne, "pca": sc.pl.pca, "umap": sc.pl.umap}.items():
    embedding(f"plot-{name}", plot, ["louvain", *colours], f"plots/{name}.png")

step("annotate")
clusters = cells.obs["louvain"].cat.categories
# The workflow's names are for the seven clusters of its own data. Other clusters are named for their best marker.
names = ["DP-M3", "DP-M1", "T-mat", "DN", "DP-M2", "DP-L", "Macrophages"]
if "marker_genes" in inputs or len(clusters) != len(names):
    names = [f"{markers.loc[markers['group'] == cluster, 'Symbol'].iloc[0]}+" for cluster in clusters]
cells.obs["cell_type"] = cells.obs["louvain"].map(dict(zip(clusters, names))).astype("category")
cells.write("final_answer/annotated.h5ad", compression="gzip")
embedding("plot-cell-types", sc.pl.umap, [*colours, "cell_type"], "final_answer/cell_types.png")
PYTHON
