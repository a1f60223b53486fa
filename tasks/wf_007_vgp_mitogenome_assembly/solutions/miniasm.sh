# miniasm for the layout, and racon for the consensus.
set -euo pipefail
reads=/inputs/Collection_of_Pacbio_Data/reads.fasta.gz
mkdir -p final_answer
minimap2 -x map-pb /inputs/related_mitogenome.fasta $reads |
    awk '{ share[$1] += ($4 - $3) / $2 } END { for (name in share) if (share[name] > 0.7) print ">" name }' >names.txt
zcat $reads | grep -A 1 --no-group-separator -xFf names.txt >picked.fasta
minimap2 -x ava-pb picked.fasta picked.fasta >overlaps.paf
miniasm -f picked.fasta overlaps.paf | awk '$1 == "S" && length($3) > length(best) { best = $3 } END { print ">mt\n" best }' >draft.fasta
minimap2 -x map-hifi draft.fasta picked.fasta >draft.paf
racon --no-trimming picked.fasta draft.paf draft.fasta | gzip >final_answer/mitogenome.fasta.gz
