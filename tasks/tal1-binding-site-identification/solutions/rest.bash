# All of the task, with the functions `trim IN OUT` and `map READS` of the solution that reads this file.
set -euo pipefail
out=final_answer
samples=({G1E,Megakaryocyte}_{input,Tal1}_R{1,2})
size=$(python3 -c 'import json; print(json.load(open("/inputs/job.json"))["inputs"]["effective_genome_size"])')
mkdir -p $out/plots
printf 'sample\tmapped\n' >$out/mapped_reads.tsv
for name in "${samples[@]}"; do
    cp /inputs/"${name%%_*}"*_"${name#*_}"_* "$name.raw.fq"
    trim "$name.raw.fq" "$name.fq"
    map "$name.fq" | samtools sort -o "$name.bam"
    samtools index "$name.bam"
    printf '%s\t%s\n' "$name" "$(samtools view -c -F 0x904 "$name.bam")" >>$out/mapped_reads.tsv
done
fastqc -q ./*.fq
multiBamSummary bins -b ./*.bam -o bins.npz
plotCorrelation -in bins.npz -c spearman -p heatmap -o $out/plots/correlation.png
for cell in G1E Megakaryocyte; do
    plotFingerprint -b "$cell"*.bam -n 500 -plot "$out/plots/fingerprint_$cell.png"
    macs2 callpeak -t "$cell"_Tal1*.bam -c "$cell"_input*.bam -n "$cell" -g "$size" "${peak_options[@]}"
    for each in R1 R2; do
        bamCompare -b1 "${cell}_Tal1_$each.bam" -b2 "${cell}_input_$each.bam" -bs 200 -o "$each.bw"
    done
    computeMatrix reference-point -R "${cell}_summits.bed" -S R{1,2}.bw -a 5000 -b 5000 -bs 200 -o matrix.gz
    plotHeatmap -m matrix.gz --dpi 30 -o "$out/plots/heatmap_$cell.png"
done
bedtools intersect -a Mega*.narrowPeak -b G1E*.narrowPeak >$out/shared_peaks.bed
bedtools intersect -a G1E*.narrowPeak -b Mega*.narrowPeak -v >$out/g1e_peaks.bed
bedtools intersect -a Mega*.narrowPeak -b G1E*.narrowPeak -v >$out/megakaryocyte_peaks.bed
