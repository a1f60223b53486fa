#!/bin/bash
# The GTN workflow that classifies tumours with Flexynesis, with the calls that its Galaxy wrappers make.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads MPLBACKEND=agg
# Flexynesis seeds itself, but takes the order of the samples from a set. UMAP is repeatable only on one thread.
export PYTHONHASHSEED=0 NUMBA_NUM_THREADS=1
mkdir -p input/{train,test} output_{1,5} final_answer/{results,plots,umap}_{1,5}

python - <<'PYTHON'
import json

import pandas as pd

inputs = json.load(open("/inputs/job.json"))["inputs"]
for split in ("train", "test"):
    for name, label in {"clin": "clin", "gex": "gex", "cna": "cna"}.items():
        pd.read_csv(inputs[f"{label}_{split}"], sep="\t").to_csv(f"input/{split}/{name}.csv", index=False)
PYTHON
target=$(job --default CLAUDIN_SUBTYPE target)

for n in 1 5; do
    echo "==> train-$n"
    # Importing Flexynesis compiles UMAP's code unless Numba is off, and training does not use it.
    NUMBA_DISABLE_JIT=1 flexynesis --data_path input --outdir "output_$n" --data_types gex,cna --model_class DirectPred \
        --target_variables "$target" --fusion_type intermediate --variance_threshold 0.8 --correlation_threshold 0.8 \
        --features_min 100 --features_top_percentile 10 --hpo_iter "$n" --hpo_patience 10 --val_size 0.2 \
        --early_stop_patience 10 --feature_importance_method Both --threads "$threads"
    python - "$n" <<'PYTHON'
import sys
from pathlib import Path

import pandas as pd

n = sys.argv[1]
tables = {path.stem: pd.read_csv(path).rename(columns={"Unnamed: 0": "ID"}) for path in Path(f"output_{n}").glob("*.csv")}
for name, table in tables.items():
    table.to_csv(f"final_answer/results_{n}/{name}.tsv", sep="\t", index=False)
tested = tables["job.predicted_labels"].query("split == 'test'").drop_duplicates("sample_id")
tested[["sample_id", "predicted_label"]].to_csv(f"final_answer/classes_{n}.tsv", sep="\t", index=False)
PYTHON

    echo "==> predictions-$n"
    cp "final_answer/results_$n/job.predicted_labels.tsv" "predictions_$n.tsv"

    echo "==> embeddings-$n"
    cp "final_answer/results_$n/job.embeddings_test.tsv" "embeddings_$n.tsv"

    echo "==> unique-$n"
    { head -n 1 "predictions_$n.tsv" && tail -n +2 "predictions_$n.tsv" | sort -u -t $'\t' -k 1,1; } >"samples_$n.tsv"
done

# One process draws all plots, those of the training steps too, so that UMAP is compiled once.
in-env flexynesis=1.1.3 python - "$target" <<'PYTHON'
import sys

import pandas as pd
from flexynesis.utils import plot_dim_reduced, plot_pr_curves

target = sys.argv[1]


def save(plot, path):
    plot.save(f"final_answer/{path}.jpg", dpi=300, bbox_inches="tight", verbose=False)


for n in (1, 5):
    print(f"==> umap-{n}", flush=True)
    embeddings, samples, predictions = (
        pd.read_csv(f"{name}_{n}.tsv", sep="\t", index_col=0) for name in ("embeddings", "samples", "predictions")
    )
    tested = samples.loc[embeddings.index].fillna("unknown")
    for kind in ("known", "predicted"):
        plot = plot_dim_reduced(embeddings, tested[f"{kind}_label"], method="pca")
        save(plot, f"plots_{n}/job.embeddings_test_pca_{target}_{kind}")
    # As in Galaxy, the curves are over the training and test samples together.
    chances = predictions.dropna(subset=["known_label", "class_label"]).pivot(columns="class_label", values="probability")
    known = chances.columns.get_indexer(samples.loc[chances.index, "known_label"])
    save(plot_pr_curves(known, chances.to_numpy()), f"plots_{n}/labels_pr_curves_{target}")
    plot = plot_dim_reduced(embeddings, tested["known_label"], method="umap")
    save(plot, f"umap_{n}/embeddings_umap_known_label")
PYTHON
