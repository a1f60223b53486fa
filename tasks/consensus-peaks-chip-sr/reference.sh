#!/bin/bash
# Consensus peaks of single-end replicates, with the flags that Galaxy passes. The workflow's wigToBigWig is only on
# bioconda, so pyBigWig writes the tracks.
set -euo pipefail
. "$(dirname "$0")/job.sh"

threads=$(job threads)
least=$(job 'Minimum number of overlap')
genome_size=$(job effective_genome_size)
bin=$(job bin_size)
lengths=$(job chromosome_lengths)
mapfile -t bams < <(job --files 'n rmDup BAMSR')
names=("${bams[@]##*/}")
names=("${names[@]%.bam}")
mkdir -p final_answer/replicate_peaks counts each pooled downsampled

call_peaks() {
    macs2 callpeak --format BAM --nomodel --extsize 200 --shift 0 --gsize "$genome_size" \
        --qvalue 0.05 --keep-dup 1 --d-min 20 --SPMR --call-summits "$@"
}

echo "==> count"
for i in "${!bams[@]}"; do
    samtools view -c "${bams[i]}" >"counts/${names[i]}"
done

echo "==> call-each"
for i in "${!bams[@]}"; do
    call_peaks --treatment "${bams[i]}" --name "${names[i]}" --outdir each --bdg
    cp "each/${names[i]}_peaks.narrowPeak" "final_answer/replicate_peaks/${names[i]}.narrowPeak"
done

echo "==> gather-counts"
cat counts/* >counts.txt

echo "==> smallest"
smallest=$(sort -n counts.txt | sed -n 1p)

echo "==> replicates"
wc -l <counts.txt

echo "==> overlap"
bedtools multiinter -i each/*.narrowPeak >overlaps.tsv

echo "==> filter-overlap"
awk -v least="$least" '$4 >= least' overlaps.tsv >shared.tsv

echo "==> bigwig"
python3 - "$lengths" each/*_treat_pileup.bdg <<'PYTHON'
import sys

import pyBigWig


def rows(path):
    with open(path) as file:
        yield from filter(None, map(str.split, file))


lengths = {name: int(length) for name, length in rows(sys.argv[1])}
pileups = sys.argv[2:]
header = sorted({(row[0], lengths[row[0]]) for pileup in pileups for row in rows(pileup)})
covered = {}
for pileup in pileups:
    track = pyBigWig.open(pileup.removesuffix(".bdg") + ".bigwig", "w")
    track.addHeader(header)
    for name, start, end, value in rows(pileup):
        start, end = int(start), min(int(end), lengths[name])
        if start < end:
            track.addEntries([name], [start], ends=[end], values=[float(value)])
            if float(value):
                first, last = covered.get(name, (start, end))
                covered[name] = min(first, start), max(last, end)
    track.close()

# deepTools works in pieces of 10 Mb. It writes nothing for one without reads, but is slow to find that out, so those
# before a chromosome's first read and after its last are listed for it to skip.
piece = 10_000_000
with open("empty.bed", "w") as empty:
    for name, (first, last) in covered.items():
        for start, end in (0, first // piece * piece), ((last // piece + 1) * piece, lengths[name]):
            if start < end:
                print(name, start, end, sep="\t", file=empty)
PYTHON

echo "==> average"
skip=()
if [ -s empty.bed ]; then skip=(--blackListFileName empty.bed); fi
bigwigAverage --bigwigs each/*_treat_pileup.bigwig --binSize "$bin" "${skip[@]}" --numberOfProcessors "$threads" \
    --outFileFormat bigwig --outFileName final_answer/average.bigwig
# Beyond the workflow: that track's mean in each window of 10 kb.
python3 - >final_answer/windows.tsv <<'PYTHON'
from collections import Counter

import pyBigWig

size, track = 10_000, pyBigWig.open("final_answer/average.bigwig")
print("chrom", "start", "coverage", sep="\t")
for name, length in track.chroms().items():
    sums = Counter()
    for start, end, value in track.intervals(name) or ():
        for window in range(start // size * size, end, size) if value else ():
            sums[window] += value * (min(end, window + size) - max(start, window))
    for window, total in sums.items():
        print(name, window, f"{total / min(size, length - window):.6g}", sep="\t")
PYTHON

echo "==> downsample"
for i in "${!bams[@]}"; do
    fraction=$(awk -v smallest="$smallest" '{ printf "%.5f", smallest / $1 }' "counts/${names[i]}")
    samtools view -b --subsample "$fraction" --subsample-seed 1 -o "downsampled/${names[i]}.bam" "${bams[i]}"
done

echo "==> call-pooled"
call_peaks --treatment downsampled/*.bam --name pooled --outdir pooled
cp pooled/pooled_peaks.narrowPeak final_answer/pooled.narrowPeak

echo "==> intersect"
bedtools intersect -wa -wb -a final_answer/pooled.narrowPeak -b shared.tsv >pairs.tsv

echo "==> filter-summits"
awk '$2 + $10 >= $12 && $2 + $10 < $13' pairs.tsv >summits.tsv

echo "==> cut"
cut -f 1-10 summits.tsv >repeated.narrowPeak

echo "==> unique"
sort -u repeated.narrowPeak >final_answer/consensus.narrowPeak

echo "==> multiqc"
multiqc each/*_peaks.xls pooled/*_peaks.xls --filename report --cl-config 'no_version_check: true'
mv report.html final_answer/report.html
