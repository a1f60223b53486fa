# Scanpy alone, in one script, with the shares rounded.
set -euo pipefail
cd final_answer
python - <<'PYTHON'
import pandas as pd
import scanpy as sc

names = [f"N70{number}" for number in range(1, 8)]
cells = sc.concat([sc.read_h5ad(f"/inputs/{name}.h5ad") for name in names], label="batch", index_unique="-", merge="first")
cells.write("combined.h5ad")
library = cells.obs["batch"].cat.rename_categories(names)
cells.obs["genotype"] = ["knockout" if name in ("N702", "N703", "N707") else "wildtype" for name in library]
cells.obs["sex"] = ["female" if name == "N703" else "male" for name in library]
for name, columns in {"sex": ["sex"], "genotype": ["genotype"], "cell_metadata": ["genotype", "sex"]}.items():
    cells.obs[columns].to_csv(f"{name}.tsv", sep="\t", index=False)
cells.write("with_metadata.h5ad")
cells.obs["batch"] = library
cells.write("batched.h5ad")
cells.var["mito"] = cells.var["NA."] == "True"
sc.pp.calculate_qc_metrics(cells, qc_vars=["mito"], percent_top=None, inplace=True)
cells.write("annotated.h5ad")
cells.obs.round(2).to_csv("cell_quality.tsv", sep="\t", index_label="cell")
totals = [
    (name, obs["sex"][0], obs["genotype"][0], len(obs), int(obs["total_counts"].sum()), int(obs["total_counts_mito"].sum()))
    for name, obs in cells.obs.groupby("batch")
]
columns = ["batch", "sex", "genotype", "cells", "counts", "mito_counts"]
pd.DataFrame(totals, columns=columns).to_csv("library_totals.tsv", sep="\t", index=False)
PYTHON
