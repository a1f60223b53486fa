#!/bin/bash
# The GTN tree building workflow as plain commands. The workflow sets no seed; one is set here so that runs repeat.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
mkdir -p final_answer

echo "==> align"
mafft --thread "$threads" --retree 2 --maxiterate 0 --op 1.53 --ep 0.0 "$(job 'Input FASTA Sequence File')" \
    >final_answer/alignment.fasta

echo "==> quick-tree"
FastTree -nt final_answer/alignment.fasta >final_answer/quick_tree.nwk

echo "==> likelihood-tree"
iqtree -s final_answer/alignment.fasta --prefix likelihood -T "$threads" --seqtype DNA --merit AIC \
    --ufboot 1000 --seed 1
mv likelihood.treefile final_answer/likelihood_tree.nwk
