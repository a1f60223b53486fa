#!/bin/bash
# The GTN workflow that classifies tumours with Flexynesis, with the calls that its Galaxy wrappers make.
set -euo pipefail

threads=$(python3 -c 'import json; print(json.load(open("/inputs/job.json"))["threads"])')
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads MPLBACKEND=agg
# Flexynesis seeds itself, but takes the order of the samples from a set. UMAP is repeatable only on one thread.
export PYTHONHASHSEED=0 NUMBA_NUM_THREADS=1
mkdir -p input/{train,test} output_{1,5} final_answer/{results,plots,umap}_{1,5}

python - <<'PYTHON'
import json

import numpy as np
import pandas as pd
import rdata

inputs = json.load(open("/inputs/job.json"))["inputs"]


def fields(pairs):
    """The entries of an R pairlist, by name."""
    found = {}
    while pairs is not None and pairs.tag is not None:
        found[(pairs.tag.referenced_object or pairs.tag).value.value.decode()] = pairs.value[0]
        pairs = pairs.value[1]
    return found


def matrices(node, seen):
    """Each named matrix below an R object. rdata cannot convert the object as a whole, because it holds code."""
    node = node.referenced_object or node
    if id(node) in seen:
        return
    seen.add(id(node))
    if "dimnames" in fields(node.attributes):
        yield rdata.conversion.convert(node).to_pandas()
        return
    below = node.value if isinstance(node.value, (list, tuple)) else []
    if hasattr(node.value, "hash_table"):
        below = [node.value.frame, node.value.hash_table]
    for child in (*below, node.attributes):
        if isinstance(child, rdata.parser.RObject):
            yield from matrices(child, seen)


if "cohort" in inputs:  # as the case's data_note says
    cohort = fields(fields(rdata.parser.parse_file(inputs["cohort"]).object)["miniACC"].attributes)
    assays = fields(cohort["ExperimentList"].attributes)["listData"].value
    gex, cna = (next(matrices(assay, set())).rename(columns=lambda name: name[:12]) for assay in assays[:2])
    patients = pd.DataFrame(rdata.conversion.convert(cohort["colData"]).listData).set_index("patientID")
    clinical = pd.DataFrame({"subtype": patients["C1A.C1B"]})
    clinical = clinical[clinical.index.isin(gex.columns) & clinical.index.isin(cna.columns)].dropna().sort_index()
    for split, chosen in {"train": clinical.drop(clinical.index[2::3]), "test": clinical[2::3]}.items():
        chosen.to_csv(f"input/{split}/clin.csv")
        np.log2(gex[chosen.index] + 1).to_csv(f"input/{split}/gex.csv")
        cna[chosen.index].to_csv(f"input/{split}/cna.csv")
    target = "subtype"
else:
    for split in ("train", "test"):
        for name in ("clin", "gex", "cna"):
            pd.read_csv(inputs[f"{name}_{split}"], sep="\t").to_csv(f"input/{split}/{name}.csv", index=False)
    target = "CLAUDIN_SUBTYPE"
print(target, file=open("target.txt", "w"))
PYTHON
target=$(<target.txt)

for n in 1 5; do
    echo "==> train-$n"
    # Importing Flexynesis compiles UMAP's code unless Numba is off, and training does not use it.
    NUMBA_DISABLE_JIT=1 flexynesis --data_path input --outdir "output_$n" --data_types gex,cna --model_class DirectPred \
        --target_variables "$target" --fusion_type intermediate --variance_threshold 0.8 --correlation_threshold 0.8 \
        --features_min 100 --features_top_percentile 10 --hpo_iter "$n" --hpo_patience 10 --val_size 0.2 \
        --early_stop_patience 10 --feature_importance_method Both --threads "$threads"
    python - "output_$n" "final_answer/results_$n" <<'PYTHON'
import sys
from pathlib import Path

import pandas as pd

for path in Path(sys.argv[1]).glob("*.csv"):
    table = pd.read_csv(path).rename(columns={"Unnamed: 0": "ID"})
    table.to_csv(Path(sys.argv[2], f"{path.stem}.tsv"), sep="\t", index=False)
PYTHON

    echo "==> predictions-$n"
    cp "final_answer/results_$n/job.predicted_labels.tsv" "predictions_$n.tsv"

    echo "==> embeddings-$n"
    cp "final_answer/results_$n/job.embeddings_test.tsv" "embeddings_$n.tsv"

    echo "==> unique-$n"
    { head -n 1 "predictions_$n.tsv" && tail -n +2 "predictions_$n.tsv" | sort -u -t $'\t' -k 1,1; } >"samples_$n.tsv"
done

# One process draws all plots, those of the training steps too, so that UMAP is compiled once.
python - "$target" <<'PYTHON'
import sys

import flexynesis
import pandas as pd

target = sys.argv[1]


def save(plot, path):
    plot.save(f"final_answer/{path}.jpg", dpi=300, bbox_inches="tight", verbose=False)


for n in (1, 5):
    print(f"==> umap-{n}", flush=True)
    embeddings, samples, predictions = (
        pd.read_csv(f"{name}_{n}.tsv", sep="\t", index_col=0) for name in ("embeddings", "samples", "predictions")
    )
    tested = samples.loc[embeddings.index]
    for kind in ("known", "predicted"):
        plot = flexynesis.plot_dim_reduced(embeddings, tested[f"{kind}_label"], method="pca")
        save(plot, f"plots_{n}/job.embeddings_test_pca_{target}_{kind}")
    # As in Galaxy, the curves are over the training and test samples together.
    chances = predictions.dropna(subset="known_label").pivot(columns="class_label", values="probability")
    known = chances.columns.get_indexer(samples.loc[chances.index, "known_label"])
    save(flexynesis.plot_pr_curves(known, chances.to_numpy()), f"plots_{n}/labels_pr_curves_{target}")
    plot = flexynesis.plot_dim_reduced(embeddings, tested["known_label"], method="umap")
    save(plot, f"umap_{n}/embeddings_umap_known_label")
PYTHON
