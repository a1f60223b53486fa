# Other reads are drawn, each peak has one summit, genomecov finds the shared places, and NumPy averages the fragments.
set -euo pipefail
mkdir final_answer/replicate_peaks
lengths=$(echo /inputs/chromosome_lengths.*)
peaks() { macs2 callpeak -f BAM --nomodel --extsize 200 -g 700000 -q 0.05 --keep-dup all "$@"; }
least=$(for bam in /inputs/n_rmDup*/*.bam; do samtools view -c "$bam"; done | sort -n | sed -n 1p)
for bam in /inputs/n_rmDup*/*.bam; do
    name=$(basename "$bam" .bam)
    peaks -t "$bam" -n $name
    cp ${name}_peaks.narrowPeak final_answer/replicate_peaks/$name.narrowPeak
    share=$(samtools view -c "$bam" | awk -v least=$least '{ print least / $1 }')
    samtools view -b --subsample $share --subsample-seed 42 -o less-$name.bam "$bam"
    bedtools bamtobed -i "$bam" |
        awk -v OFS='\t' '{ start = $6 == "+" ? $2 : $3 - 200; print $1, start, start + 200 }' >$name.bed
done
samtools merge pooled.bam less-*.bam
peaks -t pooled.bam -n pooled
cp pooled_peaks.narrowPeak final_answer/pooled.narrowPeak
sort -k1,1 -k2,2n rep*.narrowPeak | bedtools genomecov -bg -i - -g "$lengths" | awk '$4 >= 2' >shared.bed
awk -v OFS='\t' '{ print $1, $2 + $10, $2 + $10 + 1, $0 }' pooled_peaks.narrowPeak |
    bedtools intersect -u -a - -b shared.bed | cut -f 4- >final_answer/consensus.narrowPeak
{ echo '<html><h1>Peaks</h1><pre>' && wc -l ./*.narrowPeak && echo '</pre></html>'; } >final_answer/report.html

python3 - "$lengths" <<'PYTHON'
import sys
import numpy as np, pyBigWig

sizes = {name: int(size) for name, size in map(str.split, open(sys.argv[1]))}
depth = {name: np.zeros(size) for name, size in sizes.items()}
for number in "123":
    fragments = [line.split() for line in open(f"rep{number}.bed")]
    for name, start, end in fragments:
        depth[name][int(start) : int(end)] += 1e6 / len(fragments) / 3
with pyBigWig.open("final_answer/average.bigwig", "w") as track, open("final_answer/windows.tsv", "w") as table:
    track.addHeader(list(sizes.items()))
    print("chrom\tstart\tcoverage", file=table)
    for name, values in depth.items():
        track.addEntries(name, 0, values=values.reshape(-1, 50).mean(1).tolist(), span=50, step=50)
        for number, mean in enumerate(values.reshape(-1, 10000).mean(1)):
            print(name, number * 10000, mean, sep="\t", file=table)
PYTHON
