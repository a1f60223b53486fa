"""Scanpy's blood cells as tables. The CD genes stand for the surface proteins, and every third cell is for the test."""

import json

import anndata
import pandas as pd

with open("/inputs/job.json") as job:
    cells = anndata.read_h5ad(json.load(job)["inputs"]["cells"])
values = cells.raw.to_adata().to_df().T
is_surface = values.index.str.match(r"CD\d")
labels = pd.DataFrame({"celltype_l2": cells.obs["bulk_labels"]})
for split, chosen in {"train": labels.drop(labels.index[2::3]), "test": labels[2::3]}.items():
    chosen.to_csv(f"blood_{split}_clin.tsv", sep="\t", index_label="ID")
    for layer, rows in {"RNA": ~is_surface, "ADT": is_surface}.items():
        values.loc[rows, chosen.index].to_csv(f"blood_{split}_{layer}.tsv", sep="\t", index_label="gene")
