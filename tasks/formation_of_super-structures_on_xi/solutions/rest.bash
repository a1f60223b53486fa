# All but trimming and mapping. The solutions read this first. It differs from the reference in small ways.
set -euo pipefail
out=final_answer
raw=(/inputs/Input_Paired_End_Reads_Collection/*/{forward,reverse}.*)
mkdir -p $out/{read_quality,trimming,plots}
for n in 0 1; do
    awk 'NR % 4 == 2 { bases += length; gc += gsub(/[GC]/, "") }
        END { print "reads: " NR / 4 "\nGC: " 100 * gc / bases }' "${raw[n]}" \
        >"$out/read_quality/wt_H3K4me3_$(basename "${raw[n]}" .fastq).txt"
done
report_trimming() {
    echo "pairs_too_short: $((($(wc -l <"${raw[0]}") - $(wc -l <1.fq)) / 4))" >$out/trimming/wt_H3K4me3.txt
}
map_with_bowtie2() {
    bowtie2-build -q /inputs/genome.* index
    bowtie2 --very-sensitive -x index -1 1.fq -2 2.fq -S mapped.sam 2>$out/mapping_stats.txt
}

size=$(python3 -c 'import json; print(json.load(open("/inputs/job.json"))["inputs"]["effective_genome_size"])')
chips=({H3K4me3,CTCF,H3K27me3}_rep{1,2})
samples=("${chips[@]}" input_rep{1,2})
for name in "${samples[@]}"; do
    cp "/inputs/wt_$name".* "$name.bam"
    samtools index "$name.bam"
done
multiBamSummary bins -b "${samples[@]/%/.bam}" -l "${samples[@]}" -bs 1000 -n 500 -o bins.npz
plotCorrelation -in bins.npz -c pearson -p heatmap -o $out/plots/correlation.png --outFileCorMatrix matrix.tsv
tr -d "'" <matrix.tsv >$out/correlation.tsv
plotFingerprint -b {H3K4me3,input}_rep1.bam -n 500 -plot $out/plots/fingerprint.png
for each in H3K4me3: input:_input; do
    samtools idxstats "${each%:*}_rep1.bam" | grep chrX >"$out/depth${each#*:}.tsv"
    bamCoverage -b "${each%:*}_rep1.bam" -bs 25 --normalizeUsing RPGC --effectiveGenomeSize "$size" -of bedgraph \
        -o "$out/coverage${each#*:}.bedgraph"
done
bamCompare -b1 H3K4me3_rep1.bam -b2 input_rep1.bam -of bedgraph -o $out/log2_ratio.bedgraph
for name in "${chips[@]}"; do
    bamCompare -b1 "$name.bam" -b2 "input_${name#*_}.bam" -o "$name.bw"
    macs2 callpeak -t "$name.bam" -c "input_${name#*_}.bam" -n "$name" -f BAMPE -g "$size" --keep-dup all
done
cp H3K4me3_rep1_peaks.narrowPeak $out/H3K4me3.narrowPeak
for group in "two H3K4me3_rep1 CTCF_rep1" "all ${chips[*]}"; do
    read -r group names <<<"$group"
    read -ra names <<<"$names"
    sort -k1,1 -k2,2n "${names[@]/%/_peaks.narrowPeak}" | bedtools merge -i - >"$out/merged_$group.bed"
    computeMatrix reference-point -R "$out/merged_$group.bed" -S "${names[@]/%/.bw}" --referencePoint center \
        -a 3000 -b 3000 -bs 100 -o matrix.gz
    plotHeatmap -m matrix.gz --kmeans 2 --dpi 30 -o "$out/plots/heatmap_$group.png"
done
