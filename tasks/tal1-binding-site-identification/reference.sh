#!/bin/bash
# The GTN workflow as plain commands, with the flags that Galaxy passes.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
genome_size=$(job --default 1870000000 effective_genome_size)
samples=({G1E,Megakaryocyte}_{input,Tal1}_R{1,2})
mkdir -p final_answer/plots raw trimmed
printf 'sample\tmapped\n' >final_answer/mapped_reads.tsv

for name in "${samples[@]}"; do
    # One label has "Megakaryocytes".
    zcat -f "$(job "$(job inputs | grep -E "^${name/_/s?_}_")")" >"raw/$name.fastq"
done

printf '==> fastqc-%s\n' "${samples[@]}"
fastqc --threads "$threads" --quiet --kmers 7 -f fastq raw/*.fastq

for name in "${samples[@]}"; do
    echo "==> trim-$name"
    trimmomatic SE -threads "$threads" -phred33 "raw/$name.fastq" "trimmed/$name.fastq" SLIDINGWINDOW:4:20
done

printf '==> fastqc-trimmed-%s\n' "${samples[@]}"
fastqc --threads "$threads" --quiet --kmers 7 -f fastq trimmed/*.fastq

for name in "${samples[@]}"; do
    echo "==> map-$name"
    [ -e genome.sa ] || bwa index -p genome "$(job genome)"
    bwa aln -t "$threads" genome "trimmed/$name.fastq" >"$name.sai"
    bwa samse genome "$name.sai" "trimmed/$name.fastq" | samtools sort --no-PG -o "$name.bam"

    echo "==> depth-$name"
    samtools index "$name.bam"
    samtools idxstats "$name.bam" | awk -v name="$name" '{ sum += $3 } END { print name "\t" sum }' \
        >>final_answer/mapped_reads.tsv
done

echo "==> count-bins"
multiBamSummary bins --bamfiles "${samples[@]/%/.bam}" --smartLabels --binSize 1000 --distanceBetweenBins 0 \
    --numberOfProcessors "$threads" --outFileName bins.npz

echo "==> correlate"
plotCorrelation --corData bins.npz --corMethod pearson --whatToPlot heatmap --colorMap RdYlBu --plotNumbers \
    --skipZeros --removeOutliers --plotWidth 11 --plotHeight 9.5 --plotFile final_answer/plots/correlation.png

for cell in G1E Megakaryocyte; do
    echo "==> fingerprint-$cell"
    plotFingerprint --bamfiles "$cell"_{input,Tal1}_R{1,2}.bam --smartLabels --binSize 100 --minMappingQuality 1 \
        --numberOfSamples "$(job --default 100000 sampled_bins)" --skipZeros --numberOfProcessors "$threads" \
        --plotFile "final_answer/plots/fingerprint_$cell.png"

    echo "==> peaks-$cell"
    macs2 callpeak --treatment "$cell"_Tal1_R{1,2}.bam --control "$cell"_input_R{1,2}.bam --name "$cell" --format BAM \
        --gsize "$genome_size" --qvalue 0.05 --keep-dup 1 --mfold 5 50 --bw 300 --bdg

    for replicate in R1 R2; do
        echo "==> ratio-${cell}_$replicate"
        bamCompare --bamfile1 "${cell}_Tal1_$replicate.bam" --bamfile2 "${cell}_input_$replicate.bam" \
            --scaleFactorsMethod readCount --operation log2 --pseudocount 1 1 --binSize 50 \
            --numberOfProcessors "$threads" --outFileName "${cell}_$replicate.bigwig"
    done

    echo "==> matrix-$cell"
    cut -f 1-6 "${cell}_peaks.narrowPeak" >"$cell.bed"
    computeMatrix reference-point --regionsFileName "$cell.bed" --scoreFileName "$cell"_R{1,2}.bigwig \
        --referencePoint center --beforeRegionStartLength 5000 --afterRegionStartLength 5000 --binSize 50 \
        --missingDataAsZero --skipZeros --numberOfProcessors "$threads" --outFileName "$cell.matrix.gz"

    echo "==> heatmap-$cell"
    plotHeatmap --matrixFile "$cell.matrix.gz" --heatmapWidth 7.5 --heatmapHeight 25 \
        --outFileName "final_answer/plots/heatmap_$cell.png"
done

echo "==> shared"
bedtools intersect -a G1E_peaks.narrowPeak -b Megakaryocyte_peaks.narrowPeak >final_answer/shared_peaks.bed

echo "==> only-G1E"
bedtools intersect -v -a G1E_peaks.narrowPeak -b Megakaryocyte_peaks.narrowPeak >final_answer/g1e_peaks.bed

echo "==> only-Megakaryocyte"
bedtools intersect -v -a Megakaryocyte_peaks.narrowPeak -b G1E_peaks.narrowPeak >final_answer/megakaryocyte_peaks.bed
