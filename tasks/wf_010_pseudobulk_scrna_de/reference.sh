#!/bin/bash
# TOOLKIT_VARIANT picks the method: edger, as in the workflow, or deseq2.
set -euo pipefail
. "$(dirname "$0")/job.sh"

method=${TOOLKIT_VARIANT:-edger}
export OPENBLAS_NUM_THREADS=$(job threads)
mkdir -p final_answer

echo "==> pseudobulk"
# Importing decoupler would compile all its enrichment methods, and none of them is used.
NUMBA_DISABLE_JIT=1 python "$(dirname "$0")/scripts/pseudobulk.py"

echo "==> test"
Rscript "$(dirname "$0")/scripts/test.R" "$method" "$(job Formula)"
printf '{"method": "%s"}\n' "$method" >final_answer/method.json
