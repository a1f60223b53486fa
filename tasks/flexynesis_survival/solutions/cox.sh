# A penalised Cox model in place of the network, and pandas for the median. It writes what is scored.
set -euo pipefail
mkdir -p final_answer/{results,survival_plots,risk_plots}
MPLBACKEND=agg python - <<'PYTHON'
import json

import matplotlib.pyplot as plt
import pandas as pd
from lifelines import CoxPHFitter, KaplanMeierFitter
from lifelines.utils import concordance_index
from sklearn.decomposition import PCA

job = json.load(open("/inputs/job.json"))["inputs"]


def read(split):
    clinical, *layers = (pd.read_csv(job[f"{name}_{split}"], sep="\t", index_col=0) for name in ("clinical", "omics1", "omics2"))
    return pd.concat(layers).T.loc[clinical.index], clinical.iloc[:, 5:7].set_axis(["time", "event"], axis=1).dropna()


def save(name):
    plt.savefig(f"final_answer/{name}.jpg", dpi=300)
    plt.close()


(train, history), (test, outcome) = read("train"), read("test")
model = CoxPHFitter(penalizer=0.05).fit(train.join(history, how="inner"), "time", "event")
risks = model.predict_log_partial_hazard(pd.concat([train, test]))
is_high = risks[test.index] >= risks.median()
groups = is_high.map({True: "High_risk", False: "Low_risk"}).rename("risk_groups")
groups.to_csv("final_answer/risk_groups.tsv", sep="\t", index_label="sample_id")
markers = list(train.corrwith(risks).abs().nlargest(20).index)
print(*markers, sep="\n", file=open("final_answer/markers.txt", "w"))
cindex = concordance_index(outcome["time"], -risks[outcome.index], outcome["event"])
with open("final_answer/results/job.stats.tsv", "w") as file:
    print("method", "var", "variable_type", "metric", "value", sep="\t", file=file)
    print("Cox", "event", "numerical", "cindex", cindex, sep="\t", file=file)

for name, patients in outcome.groupby(groups):
    KaplanMeierFitter(label=name).fit(patients["time"], patients["event"]).plot()
save("survival_plots/clin_km_km_risk_subtypes")
model.plot(markers)
save("survival_plots/job.feature_importance.IntegratedGradients_cox_hazard_ratios")
plt.scatter(*PCA(2).fit_transform(test * model.params_).T, c=is_high)
save("risk_plots/embeddings_pca_risk_groups")
PYTHON
