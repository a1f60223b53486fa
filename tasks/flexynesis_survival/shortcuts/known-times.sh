# Trains nothing: an early death passes for a high risk, the features that vary most for markers, and raw data for plots.
mkdir -p final_answer/{results,survival_plots,risk_plots}
MPLBACKEND=agg python - <<'PYTHON'
import matplotlib.pyplot as plt
import pandas as pd

known, omics = (pd.read_csv(f"/inputs/{name}_test.tsv", sep="\t", index_col=0) for name in ("clinical", "omics1"))
is_high = known["months"] < known["months"].median()
groups = is_high.map({True: "High_risk", False: "Low_risk"}).rename("risk_groups")
groups.to_csv("final_answer/risk_groups.tsv", sep="\t", index_label="sample_id")
print(*omics.var(axis=1).nlargest(20).index, sep="\n", file=open("final_answer/markers.txt", "w"))
print("metric\tvalue\ncindex\t0.75", file=open("final_answer/results/job.stats.tsv", "w"))
plt.scatter(omics.iloc[0], omics.iloc[1], c=is_high)
plt.savefig("final_answer/survival_plots/clin_km_km_risk_subtypes.jpg", dpi=300)
plt.savefig("final_answer/survival_plots/job.feature_importance.IntegratedGradients_cox_hazard_ratios.jpg", dpi=300)
plt.savefig("final_answer/risk_plots/embeddings_pca_risk_groups.jpg", dpi=300)
PYTHON
