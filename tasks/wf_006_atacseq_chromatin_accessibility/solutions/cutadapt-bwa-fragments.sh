# Cutadapt with a limit on expected errors, BWA-MEM, samtools, and MACS3 on whole fragments.
set -euo pipefail
reads=/inputs/PE_fastq_input/sample
mkdir -p final_answer
cutadapt -a CTGTCTCTTATACACATCT -A CTGTCTCTTATACACATCT -m 20 --max-ee 0.7 -o 1.fq -p 2.fq $reads/forward.* $reads/reverse.*
bwa index -p index /inputs/genome.fasta
bwa mem index 1.fq 2.fq | samtools fixmate -m - - | samtools sort - | samtools markdup -r - unique.bam
samtools view -b -q 30 -f 2 -e 'rname != "chrM"' -o kept.bam unique.bam
macs3 callpeak -t kept.bam -f BAMPE -g 480000 --keep-dup all -n atac
cp atac_peaks.narrowPeak final_answer/peaks.bed
echo '{"aligner": "BWA-MEM", "peak_caller": "MACS3"}' >final_answer/method.json
