#!/bin/bash
# The GTN workflow that models survival with Flexynesis, with the calls that its Galaxy wrappers make.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
export OMP_NUM_THREADS=$threads OPENBLAS_NUM_THREADS=$threads MPLBACKEND=agg
# Flexynesis seeds itself, but takes the order of the samples from a set. UMAP is repeatable only on one thread.
export PYTHONHASHSEED=0 NUMBA_NUM_THREADS=1
mkdir -p input/{train,test} output final_answer/{results,survival_plots,risk_plots}
# Importing Flexynesis compiles UMAP's code unless Numba is off, and no step here uses it.
export NUMBA_DISABLE_JIT=1

echo "==> train"
python - <<'PYTHON'
import json

import pandas as pd

inputs = json.load(open("/inputs/job.json"))["inputs"]
for split in ("train", "test"):
    for name, label in {"clin": "clinical", "mut": "omics1", "cna": "omics2"}.items():
        pd.read_csv(inputs[f"{label}_{split}"], sep="\t").to_csv(f"input/{split}/{name}.csv", index=False)
print(*pd.read_csv("input/train/clin.csv").columns[6:8], sep="\t", file=open("settings.tsv", "w"))
PYTHON
IFS=$'\t' read -r time event <settings.tsv

flexynesis --data_path input --outdir output --data_types mut,cna --model_class DirectPred \
    --surv_time_var "$time" --surv_event_var "$event" --fusion_type intermediate --variance_threshold 0.5 \
    --correlation_threshold 0.8 --features_min 1000 --features_top_percentile 10 --hpo_iter 5 --hpo_patience 10 \
    --val_size 0.2 --early_stop_patience 10 --feature_importance_method Both --threads "$threads"

python - output "final_answer/results" <<'PYTHON'
import sys
from pathlib import Path

import pandas as pd

for path in Path(sys.argv[1]).glob("*.csv"):
    table = pd.read_csv(path).rename(columns={"Unnamed: 0": "ID"})
    table.to_csv(Path(sys.argv[2], f"{path.stem}.tsv"), sep="\t", index=False)
PYTHON

python - "$time" "$event" <<'PYTHON'
import sys

import flexynesis
import numpy as np
import pandas as pd

time, event = sys.argv[1:]


def save(plot, path):
    plot.save(f"final_answer/{path}.jpg", dpi=300, bbox_inches="tight", verbose=False)


train, test = (pd.read_csv(f"input/{split}/clin.csv", index_col=0)[[time, event]] for split in ("train", "test"))
risks = pd.read_csv("output/job.predicted_labels.csv", index_col="sample_id")["predicted_label"]
tested = test.join(risks, how="inner").dropna()
groups = np.where(tested["predicted_label"] >= tested["predicted_label"].median(), "high_risk", "low_risk")
save(flexynesis.plot_kaplan_meier_curves(tested[time], tested[event], groups), "survival_plots/clin_km_km_risk_subtypes")

ranking = "job.feature_importance.IntegratedGradients"
importance = pd.read_csv(f"output/{ranking}.csv")
best = importance[importance["layer"] == "mut"].nlargest(20, "importance")["name"]
omics = pd.concat([pd.read_csv(f"input/{split}/mut.csv", index_col=0) for split in ("train", "test")], axis=1)
table = omics.loc[best].dropna().T.join(pd.concat([train, test]).dropna(), how="inner")
model = flexynesis.build_cox_model(table, duration_col=time, event_col=event)
save(flexynesis.plot_hazard_ratios(model), f"survival_plots/{ranking}_cox_hazard_ratios")

features = pd.concat([pd.read_csv(f"input/train/{layer}.csv", index_col=0) for layer in ("mut", "cna")]).T
closest = features.corrwith(risks).abs().nlargest(20)
print(*closest.index, sep="\n", file=open("final_answer/markers.txt", "w"))
PYTHON

echo "==> predictions"
cp final_answer/results/job.predicted_labels.tsv predictions.tsv

echo "==> embeddings"
cp final_answer/results/job.embeddings_test.tsv embeddings.tsv

echo "==> median"
median=$(datamash --header-in median 6 <predictions.tsv)

echo "==> split"
# The workflow has the median of its author's run written in. This is the median of the present one.
gawk -v median="$median" '{ print $0 "\t" (NR == 1 ? "risk_groups" : $6 >= median + 0 ? "True" : "False") }' FS='\t' \
    predictions.tsv >compared.tsv

echo "==> name-groups"
gawk 'BEGIN { FS = OFS = "\t" } NR > 1 { $9 = $9 == "True" ? "High_risk" : "Low_risk" } 1' compared.tsv >groups.tsv
gawk 'BEGIN { FS = OFS = "\t" } NR == 1 || $7 == "test" { print $1, $9 }' groups.tsv >final_answer/risk_groups.tsv

echo "==> plot-groups"
python - <<'PYTHON'
import flexynesis
import pandas as pd

embeddings = pd.read_csv("embeddings.tsv", sep="\t", index_col=0)
groups = pd.read_csv("groups.tsv", sep="\t", index_col=0).query("split == 'test'").loc[embeddings.index, "risk_groups"]
plot = flexynesis.plot_dim_reduced(embeddings, groups, method="pca")
plot.save("final_answer/risk_plots/embeddings_pca_risk_groups.jpg", dpi=300, bbox_inches="tight", verbose=False)
PYTHON
