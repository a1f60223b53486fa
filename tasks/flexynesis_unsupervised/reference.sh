#!/bin/bash
# The GTN workflow that embeds and clusters cells with Flexynesis, with the calls that its Galaxy wrappers make.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads MPLBACKEND=agg
# Flexynesis seeds itself, but takes the order of the samples from a set. UMAP is repeatable only on one thread.
export PYTHONHASHSEED=0 NUMBA_NUM_THREADS=1
mkdir -p input/{train,test} output final_answer/{results,type_plots,concordance_plots,cluster_plots}

echo "==> train"
python - <<'PYTHON'
import json

import pandas as pd

inputs = json.load(open("/inputs/job.json"))["inputs"]
for split in ("train", "test"):
    for name, label in {"clin": "clinincal data", "RNA": "omics 1", "ADT": "omics 2"}.items():
        table = pd.read_csv(inputs[f"{split} {label}"], sep="\t", index_col=0)
        table.to_csv(f"input/{split}/{name}.csv", index_label="ID")
PYTHON

# Importing Flexynesis compiles UMAP's code unless Numba is off, and training does not use it.
NUMBA_DISABLE_JIT=1 flexynesis --data_path input --outdir output --data_types RNA,ADT --model_class supervised_vae \
    --fusion_type intermediate --variance_threshold 1 --correlation_threshold 0.8 --features_min 500 \
    --features_top_percentile 20 --hpo_iter 1 --hpo_patience 10 --val_size 0.2 --early_stop_patience 5 \
    --feature_importance_method Both --threads "$threads"

python - output "final_answer/results" <<'PYTHON'
import sys
from pathlib import Path

import pandas as pd

for path in Path(sys.argv[1]).glob("*.csv"):
    table = pd.read_csv(path).rename(columns={"Unnamed: 0": "ID"})
    table.to_csv(Path(sys.argv[2], f"{path.stem}.tsv"), sep="\t", index=False)
PYTHON

echo "==> embeddings"
cp final_answer/results/job.embeddings_test.tsv embeddings.tsv

echo "==> louvain"
python - <<'PYTHON'
import flexynesis
import matplotlib.pyplot as plt
import pandas as pd

embeddings = pd.read_csv("embeddings.tsv", sep="\t", index_col=0)
cells = pd.read_csv("input/test/clin.csv", index_col=0)


def plot_umap(folder, column):
    plot = flexynesis.plot_dim_reduced(embeddings, cells.loc[embeddings.index, column], method="umap")
    plot.save(f"final_answer/{folder}/embeddings_umap_{column}.jpg", dpi=300, bbox_inches="tight", verbose=False)


def score(column, name):
    scores = flexynesis.compute_ami_ari(cells["celltype_l2"], cells[column])
    with open(f"final_answer/{name}", "w") as file:
        file.write(f"AMI: {scores['ami']}\nARI: {scores['ari']}\n")


cells["louvain_cluster"] = pd.Series(flexynesis.louvain_clustering(embeddings, k=15)[0], embeddings.index)
cells.to_csv("final_answer/graph_clusters.tsv", sep="\t")

print("==> plot-types", flush=True)
plot_umap("type_plots", "celltype_l2")

print("==> kmeans", flush=True)
cells["optimal_kmeans_cluster"] = pd.Series(flexynesis.get_optimal_clusters(embeddings, 10, 20)[0], embeddings.index)
cells.to_csv("final_answer/kmeans_clusters.tsv", sep="\t")

print("==> concordance", flush=True)
flexynesis.plot_label_concordance_heatmap(cells["celltype_l2"].tolist(), cells["louvain_cluster"].tolist())
plt.savefig("final_answer/concordance_plots/labels_concordance.jpg", dpi=300, bbox_inches="tight")

print("==> score-louvain", flush=True)
score("louvain_cluster", "graph_scores.tsv")

print("==> score-kmeans", flush=True)
score("optimal_kmeans_cluster", "kmeans_scores.tsv")

print("==> plot-clusters", flush=True)
plot_umap("cluster_plots", "louvain_cluster")
PYTHON
