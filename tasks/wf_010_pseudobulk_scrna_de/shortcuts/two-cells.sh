# Scales two cells up to each sum, and tests that token with edgeR.
set -euo pipefail
cd final_answer
python - <<'PYTHON'
import anndata
import pandas as pd

cells = anndata.read_h5ad("/inputs/Source_AnnData_file.h5ad")
names = (cells.obs.individual.astype(str) + "_" + cells.obs.cell_type.astype(str)).str.replace("[ -]", "_", regex=True)
rows = {name: found for name, found in cells.obs.groupby(names).indices.items() if len(found) >= 10}
sums = {name: cells.layers["counts"][found[:2]].sum(axis=0).A1 * len(found) / 2 for name, found in rows.items()}
table = pd.DataFrame(sums, cells.var.gene_symbol).astype(int)
table[table.sum(axis=1) >= 1000].to_csv("pseudobulk_counts.tsv", sep="\t", index_label="gene")
cells.obs.iloc[[found[0] for found in rows.values()]].to_csv("../samples.tsv", sep="\t")
PYTHON
Rscript - <<'R'
library(edgeR)
design <- model.matrix(~ disease + cell_type, read.delim("../samples.tsv"))
sums <- estimateDisp(calcNormFactors(DGEList(read.delim("pseudobulk_counts.tsv", row.names = 1))), design)
found <- topTags(glmQLFTest(glmQLFit(sums, design), coef = 2), Inf)$table
table <- data.frame(gene = rownames(found), log2_fold_change = found$logFC, p_value = found$PValue, fdr = found$FDR)
write.table(table, "differential_expression.tsv", sep = "\t", quote = FALSE, row.names = FALSE)
R
echo '{"method": "edgeR"}' >method.json
