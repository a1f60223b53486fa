# fastp trims, BWA maps, bedtools counts the reads' ends, and SeqKit finds the sites.
set -euo pipefail
cutadapt --quiet -g file:/inputs/condition_barcodes.fasta -o '{name}.fq' /inputs/Tnseq-Tutorial-reads*
bwa index -p index /inputs/staph_aur.fasta
seqkit locate -P -p TA --bed /inputs/staph_aur.fasta >sites.bed
for each in control condition; do
    fastp -w 1 -i $each.fq -o sized.fq -a CGTTATGGCACGC -l 64 --length_limit 70
    fastp -w 1 -i sized.fq -o flanks.fq -a ACAGGTTGGATGATAAGTCCCCGGTCTATATTGAGAGTAACTACATTT
    bwa aln -n 0 index flanks.fq >flanks.sai
    bwa samse index flanks.sai flanks.fq | samtools sort -o $each.bam
    bedtools genomecov -3 -d -ibam $each.bam >ends.tsv
    awk -v name=$each 'NR == FNR { ends[$2] = $3; next }
        (n = ends[$2 + 1] + ends[$3]) { print name "\t" $2 + 1 "\t" n }' ends.tsv sites.bed >>final_answer/site_counts.tsv
done
python3 /agent/runs.py
