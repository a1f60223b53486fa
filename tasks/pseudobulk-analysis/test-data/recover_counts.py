"""Raw counts from Scanpy's example of normalised blood cells, with a sample, a group and a factor for each cell."""

import json
from pathlib import Path

import anndata
import numpy as np
import pandas as pd

packed = anndata.read_h5ad(json.loads(Path("/inputs/job.json").read_text())["inputs"]["cells"])
counts = np.rint(np.expm1(packed.raw.X.toarray()) * packed.obs[["n_counts"]].to_numpy() / 1e4).astype("float32")
types = packed.obs["bulk_labels"].astype(str)
lineage = np.where(types.isin(["CD14+ Monocyte", "Dendritic"]), "myeloid", "other")
obs = pd.DataFrame({"cell_type": types, "channel": "channel" + packed.obs_names.str[-1], "lineage": lineage})
var = pd.DataFrame({"gene_symbol": packed.raw.var_names}, index=packed.raw.var_names)
anndata.AnnData(packed.raw.X, obs=obs, var=var, layers={"counts": counts}).write("cells.h5ad")
