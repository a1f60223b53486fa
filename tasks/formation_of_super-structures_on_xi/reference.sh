#!/bin/bash
# The GTN workflow as plain commands, with the flags that Galaxy passes.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
pairs="Input Paired End Reads Collection"
sample=$(job "$pairs")
index_archive=$(job --default "" aligner_index)
coverage_size=$(job --default 2308125349 effective_genome_size)
peak_size=$(job --default 1870000000 effective_genome_size)
chips=({H3K4me3,CTCF,H3K27me3}_rep1 {H3K4me3,CTCF,H3K27me3}_rep2)
on_x=(--region chrX --numberOfProcessors "$threads")
mkdir -p final_answer/{read_quality,trimming,plots} fastqc trimmed index seed

echo "==> fastqc"
for mate in forward reverse; do
    zcat -f "$(job "$pairs" "$sample" "$mate")" >"${sample}_$mate.fq"
done
fastqc --outdir fastqc --threads "$threads" --quiet --extract --kmers 7 -f fastq "$sample"_{forward,reverse}.fq
for mate in forward reverse; do
    cp "fastqc/${sample}_${mate}_fastqc/fastqc_data.txt" "final_answer/read_quality/${sample}_$mate.txt"
done

echo "==> trim"
trim_galore --phred33 --quality 15 --stringency 3 -e 0.1 --length 20 --output_dir trimmed \
    --paired "$sample"_{forward,reverse}.fq
cat trimmed/*_trimming_report.txt >"final_answer/trimming/$sample.txt"

echo "==> map"
if [ -n "$index_archive" ]; then
    unzip -qj "$index_archive" -d index
else
    zcat -f "$(job genome)" >genome.fa
    bowtie2-build --quiet --threads "$threads" genome.fa index/genome
fi
index=$(ls index/*.rev.1.bt2*)
bowtie2 -p "$threads" --reorder -x "${index%.rev.1.bt2*}" -1 trimmed/*_val_1.fq -2 trimmed/*_val_2.fq -S mapped.sam \
    2>&1 | tee final_answer/mapping_stats.txt
samtools sort --no-PG -o mapped.bam mapped.sam

# From here on the workflow uses the eight ready alignments, and not those above.
echo "==> count-bins"
for name in input_rep{1,2} "${chips[@]}"; do
    ln -s "$(job "wt_$name.bam")" "$name.bam"
    samtools index "$name.bam"
done
multiBamSummary bins --bamfiles {input,H3K4me3,CTCF,H3K27me3}_rep{1,2}.bam --smartLabels --binSize 1000 \
    --distanceBetweenBins 500 "${on_x[@]}" --outFileName bins.npz

echo "==> correlate"
plotCorrelation --corData bins.npz --corMethod pearson --whatToPlot heatmap --colorMap RdYlBu --plotWidth 11 \
    --plotHeight 9.5 --plotFile final_answer/plots/correlation.png --outFileCorMatrix correlation.tsv
sed "/^#/d; s/^\t/sample\t/; s/'//g" correlation.tsv >final_answer/correlation.tsv

echo "==> fingerprint"
plotFingerprint --bamfiles {H3K4me3,input}_rep1.bam --smartLabels --binSize 500 --numberOfSamples 10000 \
    --minMappingQuality 1 "${on_x[@]}" --plotFile final_answer/plots/fingerprint.png

for name in {input,H3K4me3}_rep1; do
    echo "==> depth-$name"
    samtools idxstats "$name.bam" >"$name.depth.tsv"
done
cp H3K4me3_rep1.depth.tsv final_answer/depth.tsv
cp input_rep1.depth.tsv final_answer/depth_input.tsv

for track in input_rep1.bedgraph H3K4me3_rep1.{bedgraph,bigwig}; do
    echo "==> coverage-${track/./-}"
    bamCoverage --bam "${track%.*}.bam" --binSize 25 --normalizeUsing RPGC --effectiveGenomeSize "$coverage_size" \
        "${on_x[@]}" --outFileFormat "${track#*.}" --outFileName "coverage-$track"
done
mv coverage-H3K4me3_rep1.bedgraph final_answer/coverage.bedgraph
mv coverage-input_rep1.bedgraph final_answer/coverage_input.bedgraph

for track in {H3K4me3,CTCF}_rep1.bedgraph "${chips[@]/%/.bigwig}"; do
    echo "==> ratio-${track/./-}"
    name=${track%.*}
    bamCompare --bamfile1 "$name.bam" --bamfile2 "input_${name#*_}.bam" --scaleFactorsMethod readCount \
        --operation log2 --pseudocount 1 1 --binSize 50 "${on_x[@]}" --outFileFormat "${track#*.}" \
        --outFileName "$track"
done
mv H3K4me3_rep1.bedgraph final_answer/log2_ratio.bedgraph

for name in "${chips[@]}"; do
    echo "==> peaks-$name"
    macs2 callpeak --treatment "$name.bam" --control "input_${name#*_}.bam" --name "$name" --format BAMPE \
        --gsize "$peak_size" --qvalue 0.05 --keep-dup 1 --d-min 20
done
cp H3K4me3_rep1_peaks.narrowPeak final_answer/H3K4me3.narrowPeak

# plotHeatmap has no option to seed its k-means.
echo 'import numpy; numpy.random.seed(1)' >seed/sitecustomize.py

# Takes a name for the group and its samples, of which there are as many as clusters.
around_peaks() {
    local group=$1
    shift
    echo "==> join-$group"
    cat "${@/%/_peaks.narrowPeak}" >"$group.bed"
    echo "==> sort-$group"
    bedtools sort -i "$group.bed" >"$group.sorted.bed"
    echo "==> merge-$group"
    bedtools merge -d 0 -i "$group.sorted.bed" >"final_answer/merged_$group.bed"
    echo "==> matrix-$group"
    computeMatrix reference-point --regionsFileName "final_answer/merged_$group.bed" --scoreFileName "${@/%/.bigwig}" \
        --referencePoint center --beforeRegionStartLength 3000 --afterRegionStartLength 3000 \
        --numberOfProcessors "$threads" --outFileName "$group.matrix.gz"
    echo "==> heatmap-$group"
    PYTHONPATH=seed plotHeatmap --matrixFile "$group.matrix.gz" --kmeans $# --heatmapWidth 7.5 --heatmapHeight 25 \
        --outFileName "final_answer/plots/heatmap_$group.png"
}
around_peaks two {H3K4me3,CTCF}_rep1
around_peaks all "${chips[@]}"
