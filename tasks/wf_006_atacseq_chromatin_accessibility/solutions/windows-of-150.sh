# Bowtie2 with its default sensitivity, samtools, and a window that no target has.
set -euo pipefail
reads=/inputs/PE_fastq_input/sample
mkdir -p final_answer
fastp -q 30 -u 70 -i $reads/forward.* -I $reads/reverse.* -o 1.fq -O 2.fq
bowtie2-build -q /inputs/genome.fasta index
bowtie2 -X 1000 -x index -1 1.fq -2 2.fq | samtools view -bq 30 -f 2 - | samtools fixmate -m - - | samtools sort - |
    samtools markdup -r - unique.bam
bedtools bamtobed -i unique.bam | grep -v ^chrM >mates.bed
macs2 callpeak -t mates.bed -f BED --nomodel --shift -75 --extsize 150 -g 480000 --keep-dup all -n atac
cut -f 1-3 atac_peaks.narrowPeak >final_answer/peaks.bed
echo '{"aligner": "Bowtie 2", "peak_caller": "MACS2"}' >final_answer/method.json
