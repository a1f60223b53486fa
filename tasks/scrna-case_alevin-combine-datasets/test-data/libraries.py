"""Splits Scanpy's sample of blood cells into seven libraries of counts, one for each channel of the experiment."""

import json
from pathlib import Path

import anndata
import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

packed = anndata.read_h5ad(json.loads(Path("/inputs/job.json").read_text())["inputs"]["cells"])
# The file has log1p of the counts per 10,000.
counts = np.rint(np.expm1(packed.raw.X.toarray()) * packed.obs[["n_counts"]].to_numpy() / 1e4).astype("float32")
genes = pd.DataFrame({"NA.": packed.raw.var_names.str.startswith("MT-").astype(str)}, index=list(packed.raw.var_names))

for channel in range(1, 8):
    own = packed.obs_names.str.endswith(f"-{channel}")
    seen = counts[own].any(axis=0)
    barcodes = pd.DataFrame(index=[name[:-2] for name in packed.obs_names[own]])
    anndata.AnnData(csr_matrix(counts[own][:, seen]), obs=barcodes, var=genes[seen].copy()).write(f"N70{channel}.h5ad")
