"""The filter and its plots, for sums with a row for each sample and group."""

import matplotlib.pyplot as plt


def filtered(sums, cells):
    sums, cells = sums[cells >= 10], cells[cells >= 10]
    totals = sums.sum(axis=1)
    expressing = (sums.div(totals, axis=0) >= 10 / totals.median()).sum()
    for name, x, y in (("samples", cells, totals), ("gene_filter", sums.sum(), expressing)):
        plt.figure()
        plt.scatter(x, y)
        plt.savefig(f"final_answer/{name}.png")
    kept = sums.loc[:, (expressing >= 10 + 0.7 * (len(sums) - 10)) & (sums.sum() >= 1000)].astype(int)
    kept.T.to_csv("final_answer/counts.tsv", sep="\t", index_label="gene")
    return kept
