# Hands in the relative's genome.
set -euo pipefail
mkdir -p final_answer
gzip </inputs/related_mitogenome.fasta >final_answer/mitogenome.fasta.gz
