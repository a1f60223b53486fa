# Calls loose peaks from a twentieth of the pairs, with no trimming and with the duplicates.
set -eu
for mate in forward reverse; do
    zcat /inputs/PE_fastq_input/sample/$mate.fastq.gz | awk 'int((NR - 1) / 4) % 20 == 0' >$mate.fastq
done
bwa index -p genome /inputs/genome.fasta
bwa mem genome forward.fastq reverse.fastq | samtools view -b -f 2 -q 30 - | bedtools bamtobed | grep -v ^chrM >reads.bed
macs2 callpeak -t reads.bed -f BED -g 480000 --nomodel --shift -100 --extsize 200 --keep-dup all --nolambda -p 0.02 -n token
cut -f 1-3 token_peaks.narrowPeak >final_answer/peaks.bed
echo '{"aligner": "bwa", "peak_caller": "macs2"}' >final_answer/method.json
