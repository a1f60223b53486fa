#!/bin/bash
# The GTN workflow that prepares metatranscriptome reads, as plain commands.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
job --files "Forward raw reads" | xargs zcat -f >forward.fastq
job --files "Reverse raw reads" | xargs zcat -f >reverse.fastq
mkdir -p final_answer fastqc databases

echo "==> fastqc"
fastqc --outdir fastqc --threads "$threads" --quiet --extract --kmers 7 -f fastq forward.fastq reverse.fastq

echo "==> multiqc"
multiqc fastqc --filename report --cl-config 'no_version_check: true'
mv report.html final_answer/quality_report.html

echo "==> trim"
cutadapt -j "$threads" -a AGATCGGAAGAGCACACGTCTGAACTCCAGTCA -A AGATCGGAAGAGCGTCGTGTAGGGAAAGAGTGT -e 0.1 -n 1 -O 3 \
    -q 20 -m 150 --pair-filter any -o trimmed_1.fastq -p trimmed_2.fastq forward.fastq reverse.fastq |
    tee final_answer/trimming_report.txt
printf '\npairs_read: %d\npairs_kept: %d\n' $(($(wc -l <forward.fastq) / 4)) $(($(wc -l <trimmed_1.fastq) / 4)) \
    >>final_answer/trimming_report.txt

echo "==> remove-rrna"
references=()
for database in $(job --files rrna_databases); do
    unpacked=databases/$(basename "$database" .gz)
    zcat -f "$database" >"$unpacked"
    references+=(--ref "$unpacked")
done
# With --paired_out, a pair goes only if both of its reads are ribosomal.
sortmerna --workdir sortmerna --threads "$threads" "${references[@]}" --reads trimmed_1.fastq --reads trimmed_2.fastq \
    -L 18 --max_pos 10000 -e 1 --match 2 --mismatch -3 --gap_open 5 --gap_ext 2 \
    --fastx --paired_out --out2 --aligned rrna --other kept
grep -A 3 'Results:' rrna.log

echo "==> interlace"
gx-fastq-paired-end-interlacer kept_fwd.fq sanger kept_rev.fq sanger final_answer/non_rrna.fastq singles.fastq
