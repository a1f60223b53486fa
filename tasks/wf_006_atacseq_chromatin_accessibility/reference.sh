#!/bin/bash
# The workflow's steps up to the peaks. TOOLKIT_VARIANT names the aligner and the caller.
set -euo pipefail
. "$(dirname "$0")/job.sh"
variant=${TOOLKIT_VARIANT:-bowtie2+macs2}
aligner=${variant%+*} caller=${variant#*+}
threads=$(job threads)
sample=$(job 'PE fastq input')
genome=$(job genome)
size=$(job 'Effective genome size')
mkdir -p final_answer

echo "==> trim"
fastp --thread "$threads" -i "$(job 'PE fastq input' "$sample" forward)" -I "$(job 'PE fastq input' "$sample" reverse)" \
    -o 1.fastq -O 2.fastq -q 30 -u "$(job 'Percentage of bad quality bases per read')" --dont_eval_duplication

echo "==> align"
case $aligner in
bowtie2)
    bowtie2-build --quiet --threads "$threads" "$genome" index
    bowtie2 -p "$threads" --reorder --very-sensitive -X 1000 --dovetail --rg-id sample --rg SM:sample \
        -x index -1 1.fastq -2 2.fastq -S aligned.sam
    ;;
bwa-mem)
    bwa index -p index "$genome"
    # Without -K, a batch and so its estimate of the insert size depend on the threads.
    bwa mem -t "$threads" -K 100000000 -R '@RG\tID:sample\tSM:sample' -o aligned.sam index 1.fastq 2.fastq
    ;;
*) echo "TOOLKIT_VARIANT is '$variant': its aligner must be bowtie2 or bwa-mem." >&2 && exit 1 ;;
esac
samtools sort -o aligned.bam aligned.sam

echo "==> filter"
echo '{"filters": [{"id": "a", "mapQuality": ">=30", "isProperPair": "true", "reference": "!chrM"},
    {"id": "b", "reference": "!MT"}], "rule": "a & b"}' >filter.json
bamtools filter -script filter.json -in aligned.bam -out filtered.bam

echo "==> deduplicate"
picard MarkDuplicates -I filtered.bam -O unique.bam -M duplicates.txt --REMOVE_DUPLICATES true \
    --READ_NAME_REGEX null --VALIDATION_STRINGENCY LENIENT

echo "==> to-bed"
bedtools bamtobed -i unique.bam >mates.bed

echo "==> call"
# The workflow also asks for summits, which only repeat a region's row.
call() {
    "$caller" callpeak -n "$1" "${@:2}" -g "$size" -q 0.05 --keep-dup all --verbose 1
    cut -f 1-3 "$1_peaks.narrowPeak" >"final_answer/$1.bed"
}
call peaks -t mates.bed -f BED --nomodel --shift -100 --extsize 200
# The other protocols that the prompt allows. An answer is compared with the nearest.
call peaks_narrow -t mates.bed -f BED --nomodel --shift -50 --extsize 100
call peaks_fragments -t unique.bam -f BAMPE
printf '{"aligner": "%s", "peak_caller": "%s"}\n' "$aligner" "$caller" >final_answer/method.json
