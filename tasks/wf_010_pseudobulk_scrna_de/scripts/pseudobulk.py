import json
from pathlib import Path

import anndata
import decoupler

job = json.loads(Path("/inputs/job.json").read_text())["inputs"]
bulk = decoupler.get_pseudobulk(
    anndata.read_h5ad(job["Source AnnData file"]),
    sample_col=job["Sample key column"],
    groups_col=job["Group by column"],
    layer=job["Name Your Raw Counts Layer"],
    min_cells=10,
    min_counts=10,
)
bulk = bulk[:, decoupler.filter_by_expr(bulk, min_count=10, min_total_count=1000)].copy()
bulk.obs_names = bulk.obs_names.str.replace("[- ]", "_", regex=True)
bulk.obs[job["Factor fields"].split(",")].to_csv("factors.tsv", sep="\t")
counts = bulk.to_df().T.astype(int).set_axis(bulk.var[job["Gene symbol column"]])
counts.to_csv("final_answer/pseudobulk_counts.tsv", sep="\t", index_label="gene")
