# A Metropolis sampler in NumPy, with the evidence taken from the BIC. It writes the tables and one plot.
set -euo pipefail
MPLBACKEND=agg python - <<'PYTHON'
import json

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import softmax
from scipy.stats import norm, poisson

job = json.load(open("/inputs/job.json"))["inputs"]
cells = pd.read_csv(job["Tabular with raw expression values"], sep="\t")
limit, random = float(job["Maximum value in logNorm"]), np.random.default_rng(1)
width = limit / 100
x = (np.arange(100) + 0.5) * width
chances = poisson.pmf(cells[[job["Gene name"]]].to_numpy(), cells[["nCount_RNA"]].to_numpy() * np.expm1(x) / 10_000)


def mixture(p):
    """p has n means, n logarithms of widths, and the log odds of all Gaussians but the first."""
    n = (len(p) + 1) // 3
    parts = softmax(-0.5 * ((x - p[:n, None]) / np.exp(p[n : 2 * n, None])) ** 2, axis=1)
    return softmax([0, *p[2 * n :]]) @ parts


def cost(p):
    n = (len(p) + 1) // 3
    spreads = np.exp(p[n : 2 * n])
    if spreads.min() < 0.1 or spreads.max() > limit or (abs(p[:n] - limit / 2) > limit / 2 + 3 * spreads).any():
        return 1e9
    return -np.log(chances @ mixture(p) + 1e-300).sum()


chains, evidence = [], []
for n in range(1, int(job["Maximum number of Gaussians to study"]) + 1):
    best = minimize(cost, [*(np.arange(n) + 0.5) * limit / n, *[-1] * n, *[0] * (n - 1)], method="Nelder-Mead")
    p, current, chain = best.x, best.fun, []
    for _ in range(12_000):
        trial = p + random.normal(0, [0.012] * n + [0.04] * (2 * n - 1))
        if np.log(random.random()) < current - (new := cost(trial)):
            p, current = trial, new
        chain.append(mixture(p) / width)
    chains.append(np.array(chain))
    evidence.append(-best.fun - len(p) / 2 * np.log(len(cells)))
drawn = np.concatenate([chain[: round(share * len(chain))] for chain, share in zip(chains, softmax(evidence))])
low, median, high = np.quantile(drawn, [0.1587, 0.5, 0.8413], axis=0)
density = pd.DataFrame({"x": x, "low": low, "mean": drawn.mean(0), "high": high, "median": median})
density.to_csv("final_answer/density.tsv", sep="\t", index=False)
density.plot(x="x").figure.savefig("final_answer/density.png", dpi=300)
posterior = chances * drawn.mean(0)
posterior /= posterior.sum(1, keepdims=True)
mu = posterior @ x
per_cell = pd.DataFrame({"mu": mu, "sd": np.sqrt(posterior @ x**2 - mu**2)})
density.set_axis(density.index + 1).to_csv("final_answer/bins.tsv", sep="\t", index_label="bin")
per_cell.set_axis(per_cell.index + 1).to_csv("final_answer/cells.tsv", sep="\t", index_label="row")
PYTHON
