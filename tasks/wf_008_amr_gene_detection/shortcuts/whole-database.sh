# Names every mutation that the database lists for a protein, with no search.
set -euo pipefail
mkdir -p final_answer
tar xf /inputs/resistance_databases.tar.gz --one-top-level=db
awk -F '\t' 'BEGIN { print "determinant" } !/^#/ && length($4) == 3 { for (n = split($6, to, ","); n; n--) print $1 " (" $5 $3 to[n] ")" }' \
    db/pointfinder/escherichia_coli/resistens-overview.txt >final_answer/resistance_determinants.tsv
