import anndata
import pandas as pd

cells = anndata.read_h5ad("/inputs/Source_AnnData_file.h5ad")
names = (cells.obs.individual.astype(str) + "_" + cells.obs.cell_type.astype(str)).str.replace("[ -]", "_", regex=True)
groups = pd.DataFrame(cells.layers["counts"].toarray(), names, cells.var.gene_symbol).groupby(level=0)
sums = groups.sum()[groups.size() >= 10].astype(int)
totals = sums.sum(axis=1)
is_expressed = sums.div(totals, axis=0) >= 10 / totals.median()
kept = sums.loc[:, (is_expressed.sum() >= 10 + 0.7 * (len(sums) - 10)) & (sums.sum() >= 1000)]
kept.T.to_csv("final_answer/pseudobulk_counts.tsv", sep="\t", index_label="gene")
cells.obs.groupby(names).first().loc[kept.index].to_csv("samples.csv")
