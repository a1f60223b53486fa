"""Writes simulated.h5ad: counts of seven cell types, each of which raises 110 genes sixfold, and of poor cells."""

import anndata
import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

SIZES, SHALLOW, DYING = [120, 95, 72, 55, 42, 31, 22], 90, 80
KNOCKOUT = np.array([0.15, 0.85, 0.5, 0.5, 0.5, 0.5, 0.5])  # the share of each type
GENES, MARKERS = 1500, 110
random = np.random.default_rng(1)

order = random.permutation(GENES)
markers, mito, rare = order[: 7 * MARKERS].reshape(7, MARKERS), order[-13:], order[-53:-13]
level = random.uniform(0.3, 1.5, GENES)
level[rare] = 0.002

poor = random.integers(7, size=SHALLOW + DYING)
types = np.concatenate([np.repeat(range(7), SIZES), poor])
states = np.repeat(["good", "shallow", "dying"], [sum(SIZES), SHALLOW, DYING])
shuffled = random.permutation(len(types))
types, states = types[shuffled], states[shuffled]

rows = []
for kind, state in zip(types, states, strict=True):
    weights = level.copy()
    weights[markers[kind]] *= 6
    weights[mito] *= random.uniform(15, 40) if state == "dying" else random.uniform(1, 4)
    depth = random.integers(150, 520) if state == "shallow" else random.integers(2000, 4000)
    rows.append(random.multinomial(depth, weights / weights.sum()))

knockout = random.random(len(types)) < KNOCKOUT[types]
batch = 2 * knockout + random.integers(2, size=len(types))
obs = pd.DataFrame(
    {
        "batch": [f"N70{number + 1}" for number in batch],
        "genotype": np.where(knockout, "knockout", "wildtype"),
        "sex": np.where(batch % 2, "female", "male"),
    },
    index=["".join(random.choice(list("ACGT"), 14)) for _ in types],
)
var = pd.DataFrame(
    {"Symbol": [f"Sg{number + 1}" for number in range(GENES)], "mito": np.isin(range(GENES), mito)},
    index=[f"SIMG{number + 1:05}" for number in range(GENES)],
)
# In their first order, a script that drew genes with the seed 1 would draw the markers.
mixed = np.random.default_rng(58213).permutation(GENES)
anndata.AnnData(csr_matrix(np.array(rows, "float32")[:, mixed]), obs=obs, var=var.iloc[mixed]).write("simulated.h5ad")
