#!/bin/bash
# The GTN SnapATAC2 workflow, with its parameters and seeds.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads NUMBA_NUM_THREADS=$threads RAYON_NUM_THREADS=$threads
export MPLBACKEND=agg
mkdir -p final_answer

python - <<'PYTHON'
import json

import scanpy as sc
import snapatac2 as snap

inputs = json.load(open("/inputs/job.json"))["inputs"]
sizes = {name: int(size) for name, size, *_ in map(str.split, open(inputs["chromosome_sizes.tabular"]))}


def step(name):
    print(f"==> {name}", flush=True)


def draw(figure, name, height=400):
    figure.write_image(f"final_answer/{name}.png", width=600, height=height)


step("bam-fragments")
snap.pp.make_fragment_file(
    inputs["Bam-file"], "from_bam.tsv", barcode_regex="(................):", shift_left=4, shift_right=-5, min_mapq=30
)
step("bam-import")
few = snap.pp.import_data("from_bam.tsv", sizes, min_num_fragments=200)
few.write("final_answer/from_bam.h5ad", compression="gzip")
few.obs["n_fragment"].to_csv("final_answer/bam_cells.tsv", sep="\t", index_label="barcode")

step("import")
cells = snap.pp.import_data(inputs["Fragment_file"], sizes, min_num_fragments=200, sorted_by_barcode=False)
step("plot-sizes")
figure = snap.pl.frag_size_distr(cells, show=False)
draw(figure, "fragment_sizes")
step("plot-log-sizes")
draw(figure.update_yaxes(type="log"), "log_fragment_sizes")
step("tsse")
snap.metrics.tsse(cells, inputs["gene_annotation"])
cells.obs[["n_fragment", "tsse"]].to_csv("final_answer/cell_quality.tsv", sep="\t", index_label="barcode")
step("plot-tsse")
draw(snap.pl.tsse(cells, min_fragment=500, width=600, show=False), "tsse")

step("filter-cells")
snap.pp.filter_cells(cells, min_counts=5000, max_counts=100000, min_tsse=10)
step("tiles")
snap.pp.add_tile_matrix(cells, bin_size=500)
step("features")
snap.pp.select_features(cells, n_features=250000)
step("score-doublets")
snap.pp.scrublet(cells, n_comps=15, sim_doublet_ratio=2, expected_doublet_rate=0.1, random_state=0)
step("filter-doublets")
snap.pp.filter_doublets(cells, probability_threshold=0.5)

step("spectral")
snap.tl.spectral(cells, n_comps=30, distance_metric="cosine", random_state=0)
step("umap")
snap.tl.umap(cells, random_state=0)
step("neighbours")
snap.pp.knn(cells, n_neighbors=50, method="kdtree", random_state=0)
step("cluster")
snap.tl.leiden(cells, resolution=1, objective_function="modularity", min_cluster_size=5, random_state=0)
step("plot-clusters")
draw(snap.pl.umap(cells, color="leiden", height=500, show=False), "clusters", height=500)

step("gene-matrix")
genes = snap.pp.make_gene_matrix(cells, inputs["gene_annotation"])
step("filter-genes")
sc.pp.filter_genes(genes, min_cells=5)
step("normalise")
sc.pp.normalize_total(genes)
step("log")
sc.pp.log1p(genes)
step("impute")
sc.external.pp.magic(genes, "all_genes", knn=5, decay=1, t=3, n_pca=100, solver="approximate", random_state=0)
cells.write("tiles.h5ad")
genes.write("activity.h5ad")
PYTHON

echo "==> copy-embeddings"
in-env scanpy=1.9.3 python - <<'PYTHON'
import scanpy as sc

genes = sc.read_h5ad("activity.h5ad")
for name, embedding in sc.read_h5ad("tiles.h5ad").obsm.items():
    genes.obsm[name] = embedding
sc.pp.filter_cells(genes, min_genes=0)
sc.pp.filter_cells(genes, min_counts=0)
sc.pp.filter_genes(genes, min_counts=0)
genes.write("genes.h5ad")
PYTHON

echo "==> list-cells"
python -c 'import anndata; anndata.read_h5ad("genes.h5ad").obs.to_csv("cells.tsv", sep="\t")'

echo "==> cut-clusters"
cut -f 8 cells.tsv >final_answer/clusters.tsv

echo "==> name-clusters"
gawk -F '\t' 'NR == FNR { name[$1] = $2; next } { print ($1 in name ? name[$1] : $1) }' \
    "$(job Replace_file)" final_answer/clusters.tsv >final_answer/cell_types.tsv

echo "==> plot-markers"
python - "$(job 'Keys for annotations of obs/cells or vars/genes')" <<'PYTHON'
import sys

import anndata
import matplotlib.pyplot as plt
import pandas as pd
import scanpy as sc

genes = anndata.read_h5ad("genes.h5ad")
keys = [key.strip() for key in sys.argv[1].split(",")]
sc.pl.umap(genes.copy(), color=keys, use_raw=False, ncols=2, wspace=0.1, hspace=0.25, show=False)
plt.savefig("final_answer/markers.png", bbox_inches="tight")

print("==> annotate", flush=True)
types = pd.read_csv("final_answer/cell_types.tsv", sep="\t", header=0, names=["cell_type"], dtype=str)
genes.obs = genes.obs.join(types.set_index(genes.obs_names))
genes.obs["cell_type"].to_csv("final_answer/cells.tsv", sep="\t", index_label="barcode")
most_active = genes[:, keys[1:]].to_df().groupby(genes.obs["cell_type"]).mean().idxmax()
most_active.rename("cell_type").to_csv("final_answer/marker_clusters.tsv", sep="\t", index_label="gene")

print("==> plot-cell-types", flush=True)
sc.pl.umap(genes.copy(), color="cell_type", use_raw=False, legend_loc="on data", legend_fontweight="normal", show=False)
plt.savefig("final_answer/cell_types.png", bbox_inches="tight")

print("==> describe", flush=True)
with open("final_answer/summary.txt", "w", encoding="utf-8") as file:
    print(genes, file=file)
PYTHON
