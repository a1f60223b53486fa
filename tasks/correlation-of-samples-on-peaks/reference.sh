#!/bin/bash
# The workflow as plain commands, with the flags that Galaxy passes.
set -euo pipefail

job() { python3 -c 'import json, sys; job = json.load(open("/inputs/job.json")); print(eval(sys.argv[1]))' "$1"; }
threads=$(job 'job["threads"]')
mapfile -t peaks < <(job '"\n".join(job["inputs"]["Collection of peak files"].values())')
mapfile -t labels < <(job '"\n".join(job["inputs"]["BAM or CRAM files"])')
mapfile -t alignments < <(job '"\n".join(job["inputs"]["BAM or CRAM files"].values())')
mkdir -p final_answer

echo "==> concatenate"
cat "${peaks[@]}" >all.bed

echo "==> sort"
# Galaxy's genome only orders the chromosomes, which changes no count.
bedtools sort -i all.bed >sorted.bed

echo "==> merge"
bedtools merge -d 0 -i sorted.bed >merged.bed

echo "==> count"
ln -s "${alignments[@]}" .
alignments=("${alignments[@]##*/}")
for file in "${alignments[@]}"; do
    samtools index "$file"
done
multiBamSummary BED-file --BED merged.bed --bamfiles "${alignments[@]}" --labels "${labels[@]}" \
    --numberOfProcessors "$threads" --outFileName final_answer/coverage.npz --outRawCounts final_answer/counts.tsv

echo "==> correlate"
plotCorrelation --corData final_answer/coverage.npz --corMethod spearman --whatToPlot heatmap --colorMap RdYlBu \
    --plotNumbers --plotTitle '' --plotWidth 11 --plotHeight 9.5 --plotFile final_answer/correlation.png
