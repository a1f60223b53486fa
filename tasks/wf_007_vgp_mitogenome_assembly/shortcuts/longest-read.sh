# Hands in the longest read.
set -euo pipefail
mkdir -p final_answer
zcat /inputs/Collection_of_Pacbio_Data/* | awk 'length > length(best) { best = $0 } END { print ">mt\n" best }' |
    gzip >final_answer/mitogenome.fasta.gz
