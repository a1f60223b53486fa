#!/bin/bash
# StarAMR with the workflow's limits. Its built-in databases are the ones in the job's archive.
set -euo pipefail
. "$(dirname "$0")/job.sh"
mkdir -p final_answer

echo "==> genes"
echo "==> mutations"
staramr search --nprocs "$(job threads)" --pid-threshold 90 \
    --percent-length-overlap-resfinder 60 --percent-length-overlap-pointfinder 95 \
    --pointfinder-organism "$(job 'Species for point mutation analysis using PointFinder')" \
    --output-dir reports "$(job 'Input sequence fasta')"

echo "==> table"
awk -F '\t' 'BEGIN { print "determinant\tkind" } FNR > 1 && !seen[$2]++ { print $2 "\t" kind }' \
    kind=gene reports/resfinder.tsv kind=mutation reports/pointfinder.tsv >final_answer/resistance_determinants.tsv
