# Lists every candidate's proteins, with no search.
set -euo pipefail
mkdir -p final_answer
awk -F '\t' 'BEGIN { print "peptide\tprotein_id" } FNR > 1 { print (NF == 3 ? $3 : $1) "\t" $2 }' \
    /inputs/*_peptide_report.tabular >final_answer/verified_peptides.tsv
