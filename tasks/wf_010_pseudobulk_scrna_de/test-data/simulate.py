"""Made-up cells of four types, from eight individuals. Which types have enough cells depends on the disease.

Like real cells they are many, shallow and unlike each other, so that a few cannot stand for their sum.
"""

import anndata
import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

random = np.random.default_rng(10)
GENES = 900
TYPES = ["B cell", "CD4-positive T cell", "classical monocyte", "natural killer cell"]
CELLS = {  # of each type
    "Control-1": [450, 800, 9, 500],
    "Control-2": [300, 700, 4, 400],
    "Control-3": [500, 600, 250, 350],
    "Control-4": [350, 900, 10, 450],
    "Patient-1": [400, 350, 850, 7],
    "Patient-2": [550, 300, 700, 200],
    "Patient-3": [250, 450, 900, 0],
    "Patient-4": [450, 400, 600, 300],
}

level = random.normal(-2.4, 1.3, GENES)
of_type = random.normal(0, 1.3, (len(TYPES), GENES)) * (random.random((len(TYPES), GENES)) < 0.4)
change = random.normal(0, 1.2, GENES) * (random.random(GENES) < 0.25)  # log2, normal against COVID-19
level[:2], of_type[:, :2], change[:2] = -0.8, 0, [2, -2]  # cases.yml checks these two
noise = random.uniform(0.1, 0.4, GENES)

blocks, rows = [], []
for individual, numbers in CELLS.items():
    disease = "normal" if individual.startswith("Control") else "COVID-19"
    for cell_type, own, number in zip(TYPES, of_type, numbers, strict=True):
        mean = np.exp(level + own + random.normal(0, noise)) * 2 ** (change * (0.5 if disease == "normal" else -0.5))
        bursts = random.gamma(0.25, 4, (number, GENES))
        blocks.append(random.poisson(mean * bursts * random.lognormal(0, 0.3, (number, 1))))
        rows += [(individual, cell_type, disease)] * number

order = random.permutation(len(rows))
counts = np.vstack(blocks)[order]
obs = pd.DataFrame(
    np.array(rows)[order], [f"cell{n}" for n in range(len(rows))], ["individual", "cell_type", "disease"]
)
var = pd.DataFrame({"gene_symbol": [f"SIM{n + 1}" for n in range(GENES)]}, [f"G{n:05d}" for n in range(GENES)])
logged = np.log1p(counts / counts.sum(axis=1, keepdims=True) * 1e4).round(2)
layers = {"counts": csr_matrix(counts, dtype="float32")}
anndata.AnnData(csr_matrix(logged, dtype="float32"), obs, var, layers=layers).write("cells.h5ad")
