# samtools for the depth, bcftools for the variants, and awk for the mask.
set -euo pipefail
sample=SRR11578257
calls=$(echo /inputs/Variant_calls/$sample.*)
samtools depth -aa /inputs/aligned_reads*/$sample.bam >depth.tsv
frequency='(INFO/DP4[2] + INFO/DP4[3]) / INFO/DP'
bcftools view -f PASS,. -i "$frequency >= 0.75" -Oz -o sure.vcf.gz "$calls"
bcftools view -f PASS,. -i "$frequency > 0.25 && $frequency < 0.75" -o unsure.vcf "$calls"
bcftools query -f '%CHROM\t%POS\t%REF\t%ALT\n' sure.vcf.gz >sure.tsv
bcftools query -f '%CHROM\t%POS\t%REF\t%ALT\n' unsure.vcf >unsure.tsv
awk -v OFS='\t' '
    FILENAME != "depth.tsv" { n = length($3); for (i = $2 + (n > 1); i < $2 + n; i++) site[i] = FILENAME; next }
    site[$2] == "unsure.tsv" || ($3 < 5 && site[$2] != "sure.tsv") { print $1, $2 - 1, $2 }
' unsure.tsv sure.tsv depth.tsv | bedtools merge -i - >mask.bed
bcftools index sure.vcf.gz
bcftools consensus -f /inputs/Reference_genome.* -m mask.bed sure.vcf.gz |
    sed "s/^>.*/>$sample/" >final_answer/consensus.fasta
awk -v s=$sample 'BEGIN { print "sample\tposition\tref\talt" } { print s "\t" $2 "\t" $3 "\t" $4 }' sure.tsv \
    >final_answer/applied.tsv
awk -v s=$sample 'BEGIN { print "sample\tstart\tend" } { print s "\t" $2 + 1 "\t" $3 }' mask.bed \
    >final_answer/masked.tsv
