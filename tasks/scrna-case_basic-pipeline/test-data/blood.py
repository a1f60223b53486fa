"""Turns Scanpy's sample of blood cells back into counts, with the columns that the task asks for."""

import json
from pathlib import Path

import anndata
import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

packed = anndata.read_h5ad(json.loads(Path("/inputs/job.json").read_text())["inputs"]["cells"])
# The file has log1p of the counts per 10,000.
counts = np.rint(np.expm1(packed.raw.X.toarray()) * packed.obs[["n_counts"]].to_numpy() / 1e4).astype("float32")
symbols = packed.raw.var_names
myeloid = packed.obs["bulk_labels"].isin(["CD14+ Monocyte", "Dendritic"])
obs = packed.obs[["phase"]].assign(batch=packed.obs_names.str[-1], lineage=np.where(myeloid, "myeloid", "other"))
var = pd.DataFrame({"Symbol": symbols, "mito": symbols.str.startswith("MT-")}, index=symbols)
anndata.AnnData(csr_matrix(counts), obs=obs, var=var).write("blood.h5ad")
