#!/bin/bash
# The GTN Tn-seq workflow as plain commands, with the workflow's parameters. Both take a genome of one sequence.
set -euo pipefail
shopt -s nullglob
export LC_ALL=C

. "$(dirname "$0")/job.sh"
threads=$(job threads)
# bamCoverage cannot take a region of a sequence whose name has a bar or a hyphen.
sed '1s/.*/>genome/' "$(job staph_aur.fasta)" >genome.fasta
conditions=(control condition)
mkdir -p final_answer split tailless sized constructs flanks mapped coverage counts

echo "==> split-conditions"
# Cutadapt 1.16 splits on one core only.
cutadapt -g "file:$(job condition_barcodes.fasta)" -e 0.15 -n 3 -O 3 -o 'split/{name}.fastq' \
    "$(job Tnseq-Tutorial-reads.fastqsanger.gz)"

echo "==> trim-adapter"
for each in "${conditions[@]}"; do
    cutadapt -j "$threads" -a CGTTATGGCACGC -e 0.1 -n 3 -O 3 -o "tailless/$each.fastq" "split/$each.fastq"
done

echo "==> filter-length"
for each in "${conditions[@]}"; do
    cutadapt -j "$threads" -m 64 -M 70 -o "sized/$each.fastq" "tailless/$each.fastq"
done

echo "==> split-constructs"
for each in "${conditions[@]}"; do
    cutadapt -a "file:$(job construct_barcodes.fasta)" -e 0.1 -n 3 -O 3 \
        -o "constructs/$each-{name}.fastq" "sized/$each.fastq"
done
# Each construct is a replicate, and so are the reads with no known barcode.
replicates=()
for file in constructs/*.fastq; do
    [ ! -s "$file" ] || replicates+=("$(basename "$file" .fastq)")
done

echo "==> trim-transposon"
for each in "${replicates[@]}"; do
    cutadapt -j "$threads" -a ACAGGTTGGATGATAAGTCCCCGGTCTATATTGAGAGTAACTACATTT -e 0.15 -O 3 \
        -o "flanks/$each.fastq" "constructs/$each.fastq"
done

echo "==> map"
bowtie-build --quiet --threads "$threads" genome.fasta index
for each in "${replicates[@]}"; do
    bowtie -p "$threads" -S -n 0 -e 70 -l 17 -k 1 -y --best -x index "flanks/$each.fastq" |
        samtools sort -o "mapped/$each.bam"
    samtools index "mapped/$each.bam"
done

echo "==> coverage"
for each in "${replicates[@]}"; do
    # bamCoverage visits every base, so it is kept to the stretch that has reads. It refuses a file with none.
    last=$(samtools view -F 4 "mapped/$each.bam" | tail -n 1 | cut -f 4)
    touch "coverage/$each.bedgraph"
    [ -z "$last" ] || bamCoverage -p "$threads" -b "mapped/$each.bam" -o "coverage/$each.bedgraph" -of bedgraph \
        --binSize 1 --Offset -1 --minMappingQuality 1 --skipNAs --region "genome:0:$((last + 100))"
done

echo "==> find-sites"
python3 - genome.fasta >sites.bed <<'PYTHON'
import re
import sys

from Bio import SeqIO

record = SeqIO.read(sys.argv[1], "fasta")
for site in re.finditer("TA", str(record.seq).upper()):
    print(record.id, site.start(), site.end(), sep="\t")
PYTHON

echo "==> site-positions"
# TRANSIT counts from 1, as the annotation does. The workflow hands it the BED starts, which are one less.
awk '{ print $2 + 1 }' sites.bed >positions.txt

echo "==> site-counts"
# A forward read ends on the site's A, and a reverse read on its T.
for each in "${replicates[@]}"; do
    awk 'FILENAME == ARGV[1] { for (base = $2 + 1; base <= $3; base++) ends[base] = $4; next }
        { print $1 "\t" ends[$1] + ends[$1 + 1] }' "coverage/$each.bedgraph" positions.txt >"counts/$each.wig"
done

echo "==> sort-sites"
for each in "${conditions[@]}"; do
    awk -v name="$each" '$2 { sum[$1] += $2 } END { for (site in sum) print name "\t" site "\t" sum[site] }' \
        counts/"$each"-*.wig /dev/null | sort -k2,2n
done >final_answer/site_counts.tsv

echo "==> annotation"
transit convert gff_to_prot_table "$(job staph_aur.gff3)" genes.prot_table

echo "==> gumbel"
# TRANSIT has no option for a seed, so Python sets one as it starts.
mkdir seeded
echo 'import random, numpy; random.seed(1); numpy.random.seed(1)' >seeded/sitecustomize.py
for each in "${conditions[@]}"; do
    tables=(counts/"$each"-*.wig)
    PYTHONPATH=seeded transit gumbel "$(IFS=,; echo "${tables[*]}")" genes.prot_table "$each.calls" \
        -s "$(job --default 10000 samples)" -b 500 -m 2 -t 1 -r Sum -iN 0.1 -iC 0.1 | tr '\r' '\n' | grep -v '%'
done

echo "==> essential"
for each in "${conditions[@]}"; do
    awk -F '\t' '$9 == "E"' "$each.calls" >"$each.unsorted"
done

echo "==> conditions"
for each in "${conditions[@]}"; do
    cut -f 1,2 "$each.unsorted" | sort -t $'\t' -k1,1 >"$each.essential"
done

echo "==> compare"
join -t $'\t' -o 1.1,1.2 control.essential condition.essential >final_answer/essential_both.tsv
join -t $'\t' -v 1 control.essential condition.essential >final_answer/essential_control.tsv
join -t $'\t' -v 2 control.essential condition.essential >final_answer/essential_condition.tsv
wc -l final_answer/*
