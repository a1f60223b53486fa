#!/bin/bash
# TOOLKIT_VARIANT picks the method: deseq2, as in the workflow, or edger.
set -euo pipefail
. "$(dirname "$0")/job.sh"

method=${TOOLKIT_VARIANT:-deseq2}
export OPENBLAS_NUM_THREADS=$(job threads)
mkdir -p final_answer
job --files "Counts from changed condition" >changed.txt
job --files "Counts from reference condition" >reference.txt

Rscript "$(dirname "$0")/scripts/analyse.R" "$method" "$(job "Count files have header")" "$(job "Gene Annotaton")" \
    "$(job "Adjusted p-value threshold")" "$(job "log2 fold change threshold")"
printf '{"method": "%s"}\n' "$method" >final_answer/method.json
