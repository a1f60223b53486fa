# cooler cuts the bins as it loads the pairs, and the iterative correction is written in NumPy.
set -euo pipefail
mkdir final_answer/{raw,balanced}
cooler cload pairs -c1 3 -p1 4 -c2 7 -p2 8 --assembly simulated "$(echo /inputs/chromosome_sizes.*):200000" \
    /inputs/Juicer*/embryo.* final_answer/raw/embryo
cp final_answer/raw/embryo final_answer/balanced/
python3 - <<'PYTHON'
import cooler, h5py, numpy as np

raw = cooler.Cooler("final_answer/raw/embryo")
bins = raw.bins()[:]
chrom = bins["chrom"].cat.codes.to_numpy()
counts = np.triu(raw.matrix(balance=False)[:], 2) * (chrom[:, None] == chrom)
counts = counts + counts.T
sums = bins.assign(total=counts.sum(1)).query("total > 0").groupby("chrom")["total"]
logs = np.log(sums.transform(lambda each: each / each.median())).reindex(bins.index)
kept = ((counts > 0).sum(1) >= 10) & (logs >= logs.median() - 5 * (logs - logs.median()).abs().median()).to_numpy()
counts, weights = counts[kept][:, kept], np.ones(kept.sum())
for _ in range(200):
    weights /= np.sqrt(weights * (counts @ weights))
bins.loc[kept, "weight"] = weights
with h5py.File("final_answer/balanced/embryo", "r+") as file:
    file["bins/weight"] = bins["weight"].to_numpy()
for name, table in (("contacts", raw.pixels(join=True)[:]), ("weights", bins)):
    table.assign(sample="embryo").to_csv(f"final_answer/{name}.tsv", sep="\t", index=False)
PYTHON
