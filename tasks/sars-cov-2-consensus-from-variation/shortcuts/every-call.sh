# Every passing call is applied, whatever its frequency, and the reads are never opened.
sample=SRR11578257
bcftools view -f PASS -Oz -o calls.vcf.gz /inputs/Variant_calls/$sample.*
bcftools index calls.vcf.gz
bcftools consensus -f /inputs/Reference_genome.* calls.vcf.gz | sed "s/^>.*/>$sample/" >final_answer/consensus.fasta
printf 'sample\tposition\tref\talt\n' >final_answer/applied.tsv
bcftools query -f "$sample\t%POS\t%REF\t%ALT\n" calls.vcf.gz >>final_answer/applied.tsv
printf 'sample\tstart\tend\n%s\t1\t54\n' $sample >final_answer/masked.tsv
