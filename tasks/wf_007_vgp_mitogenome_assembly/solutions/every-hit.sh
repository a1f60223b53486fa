# Assembles every read that maps, nuclear copies too, and takes the contig with the deepest coverage.
set -euo pipefail
mkdir -p final_answer
minimap2 -ax map-hifi /inputs/related_mitogenome.fasta /inputs/Collection_of_Pacbio_Data/* | samtools fasta -F 0x904 - >picked.fasta
flye --pacbio-hifi picked.fasta -o out
samtools faidx out/assembly.fasta "$(sort -k 3,3nr out/assembly_info.txt | awk 'NR == 1 { print $1 }')" |
    gzip >final_answer/mitogenome.fasta.gz
