#!/bin/bash
# The workflow as plain commands, with the flags that Galaxy passes.
set -euo pipefail
. "$(dirname "$0")/job.sh"

threads=$(job threads)
mapfile -t peaks < <(job --files 'Collection of peak files')
mapfile -t labels < <(job 'BAM or CRAM files')
mapfile -t alignments < <(job --files 'BAM or CRAM files')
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
    --plotNumbers --plotTitle '' --plotWidth 11 --plotHeight 9.5 --plotFile final_answer/correlation.png \
    --outFileCorMatrix matrix.tsv
# Beyond the workflow: the plot's numbers, with a row for each cell off the diagonal.
awk -F '\t' -v OFS='\t' '
    { gsub("\047", "") }
    NR == 2 { split($0, names); print "first", "second", "spearman" }
    NR > 2 { for (i = 2; i <= NF; i++) if ($1 != names[i]) print $1, names[i], $i }
' matrix.tsv >final_answer/correlations.tsv
