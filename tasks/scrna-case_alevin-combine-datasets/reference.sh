#!/bin/bash
# The GTN workflow that combines seven single-cell libraries, with the calls that its Galaxy wrappers make.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
export OMP_NUM_THREADS=$threads NUMBA_NUM_THREADS=$threads
mkdir -p final_answer

python - <<'PYTHON'
import json

import anndata

inputs = json.load(open("/inputs/job.json"))["inputs"]
names = [f"N70{number}" for number in range(1, 8)]

print("==> concatenate", flush=True)
first, *others = (anndata.read_h5ad(inputs[name]) for name in names)
combined = first.concatenate(*others, join="inner", batch_key="batch", index_unique="-")
combined.write("final_answer/combined.h5ad", compression="gzip")

print("==> list-genes", flush=True)
combined.var.to_csv("genes.tsv", sep="\t")

print("==> list-cells", flush=True)
combined.obs.to_csv("cells.tsv", sep="\t")

print("==> describe", combined, sep="\n", flush=True)
PYTHON

# The workflow has this column's number written in: it is 8 for its own inputs.
column=$(head -n 1 cells.tsv | tr '\t' '\n' | grep -nx batch | cut -d: -f1)

echo "==> sex"
gawk -v c="$column" 'BEGIN { FS = OFS = "\t" } { $c = NR == 1 ? "sex" : $c == 2 ? "female" : "male"; print }' \
    cells.tsv >with_sex.tsv

echo "==> genotype"
gawk -v c="$column" 'BEGIN { FS = OFS = "\t" }
    { $c = NR == 1 ? "genotype" : $c ~ /^[126]$/ ? "knockout" : "wildtype"; print }' cells.tsv >with_genotype.tsv

echo "==> cut-sex"
cut -f "$column" with_sex.tsv >final_answer/sex.tsv

echo "==> cut-genotype"
cut -f "$column" with_genotype.tsv >final_answer/genotype.tsv

echo "==> paste"
paste final_answer/genotype.tsv final_answer/sex.tsv >final_answer/cell_metadata.tsv

echo "==> annotate"
python - <<'PYTHON'
import pandas as pd
import scanpy as sc

cells = sc.read_h5ad("final_answer/combined.h5ad")
cells.obs = cells.obs.join(pd.read_csv("final_answer/cell_metadata.tsv", sep="\t").set_index(cells.obs_names))
cells.write("final_answer/with_metadata.h5ad", compression="gzip")

print("==> name-batches", flush=True)
cells.rename_categories("batch", [f"N70{number}" for number in range(1, 8)])
cells.write("final_answer/batched.h5ad", compression="gzip")

print("==> mitochondria", flush=True)
cells.var["mito"] = cells.var["NA."].astype(str).str.startswith("True")
sc.pp.calculate_qc_metrics(cells, qc_vars=["mito"], percent_top=[50], inplace=True)
sc.pp.filter_cells(cells, min_genes=0)
sc.pp.filter_cells(cells, min_counts=0)
sc.pp.filter_genes(cells, min_cells=0)
sc.pp.filter_genes(cells, min_counts=0)
cells.write("final_answer/annotated.h5ad", compression="gzip")

quality = cells.obs[["batch", "total_counts", "pct_counts_mito"]]
quality.to_csv("final_answer/cell_quality.tsv", sep="\t", index_label="cell")
totals = cells.obs.groupby(["batch", "genotype", "sex"], observed=True).agg(
    cells=("total_counts", "size"), counts=("total_counts", "sum"), mito_counts=("total_counts_mito", "sum")
)
totals.round().astype(int).sort_index().to_csv("final_answer/library_totals.tsv", sep="\t")
PYTHON
