# Scanpy for the graph, the clusters and the map, on larger tiles, with Matplotlib for the first plots.
set -euo pipefail
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 NUMBA_NUM_THREADS=1 RAYON_NUM_THREADS=1 MPLBACKEND=agg
cd final_answer
python - <<'PYTHON'
import json

import anndata
import matplotlib.pyplot as plt
import pandas as pd
import scanpy as sc
import snapatac2 as snap

inputs = json.load(open("/inputs/job.json"))["inputs"]
sizes = {name: int(size) for name, size in map(str.split, open(inputs["chromosome_sizes.tabular"]))}
key, *markers = inputs["Keys for annotations of obs/cells or vars/genes"].split(", ")
names = dict(map(str.split, open(inputs["Replace_file"])))


def save(name, **options):
    plt.savefig(f"{name}.png", **options)
    plt.close("all")


snap.pp.make_fragment_file(inputs["Bam-file"], "../few.tsv.gz", barcode_regex="^([ACGT]{16}):")
few = snap.pp.import_data("../few.tsv.gz", sizes)
few.write("from_bam.h5ad")
few.obs.to_csv("bam_cells.tsv", sep="\t", index_label="barcode")

cells = snap.pp.import_data(inputs["Fragment_file"], sizes, sorted_by_barcode=False)
snap.metrics.frag_size_distr(cells)
snap.metrics.tsse(cells, inputs["gene_annotation"])
cells.obs.to_csv("cell_quality.tsv", sep="\t", index_label="barcode")
plt.rcParams["figure.figsize"] = 6, 4
for name, plot in {"fragment_sizes": plt.plot, "log_fragment_sizes": plt.semilogy}.items():
    plot(cells.uns["frag_size_distr"][1:])
    save(name)
plt.scatter(cells.obs["n_fragment"], cells.obs["tsse"])
save("tsse")

snap.pp.filter_cells(cells, min_counts=5000, max_counts=100000, min_tsse=10)
cells = cells[cells.obs["n_fragment"] < 1.5 * cells.obs["n_fragment"].median()].copy()  # doublets
snap.pp.add_tile_matrix(cells, bin_size=5000)
snap.tl.spectral(cells, features=None, n_comps=10)
sc.pp.neighbors(cells, use_rep="X_spectral", n_neighbors=20)
sc.tl.leiden(cells, resolution=0.1, key_added=key)
sc.tl.umap(cells)
sc.pl.umap(cells, color=key, ax=plt.figure(figsize=(6, 5)).gca(), show=False)
save("clusters")

counts = snap.pp.make_gene_matrix(cells, inputs["gene_annotation"])
genes = anndata.AnnData(counts.X.astype(float), cells.obs, counts.var, obsm={"X_umap": cells.obsm["X_umap"]})
sc.pp.normalize_total(genes, target_sum=1e4)
sc.pp.log1p(genes)
genes.obs["cell_type"] = genes.obs[key].map(names)
for name, colours in {"markers": [key, *markers], "cell_types": "cell_type"}.items():
    sc.pl.umap(genes, color=colours, ncols=2, show=False)
    save(name, bbox_inches="tight")
genes.obs[key].to_csv("clusters.tsv", index=False)
genes.obs["cell_type"].to_csv("cell_types.tsv", index=False)
genes.obs.to_csv("cells.tsv", sep="\t", index_label="barcode")
means = sc.get.obs_df(genes, [*markers, "cell_type"]).groupby("cell_type").mean()
pd.DataFrame({"gene": markers, "cell_type": means.idxmax()}).to_csv("marker_clusters.tsv", sep="\t", index=False)
print(genes, file=open("summary.txt", "w"))
PYTHON
