#!/bin/bash
# The workflow's steps and settings, less its plots.
set -euo pipefail
. "$(dirname "$0")/job.sh"

reads="Paired input data"
mkdir -p final_answer
job "$reads" | LC_ALL=C sort | while read -r sample; do
    printf '%s\t%s\t%s\n' "$sample" "$(job "$reads" "$sample" forward)" "$(job "$reads" "$sample" reverse)"
done >samples.tsv

Rscript "$(dirname "$0")/scripts/denoise.R" "$(job threads)" "$(job --default 0 "Read length forward read")" \
    "$(job --default 0 "Read length reverse read")" "$(job "Pool samples")" "$(job --default none taxonomy_reference)"
