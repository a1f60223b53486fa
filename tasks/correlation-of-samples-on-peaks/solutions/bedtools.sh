# sort and bedtools for the regions and the counts, SciPy for the correlation, and a heatmap from matplotlib.
set -euo pipefail
cut -f 1-3 /inputs/Collection_of_peak_files/* | sort -k1,1 -k2,2n | bedtools merge -i - >regions.bed
cp /inputs/BAM_or_CRAM_files/*.bam .
samtools index -M sample2.bam sample1.bam
bedtools multicov -D -F -bams sample2.bam sample1.bam -bed regions.bed >counts.tsv
printf "#'chr'\t'start'\t'end'\t'sample2'\t'sample1'\n" | cat - counts.tsv >final_answer/counts.tsv
python3 - <<'PYTHON'
import matplotlib.pyplot as plt, numpy as np, scipy.stats

names, counts = ["sample2", "sample1"], np.loadtxt("counts.tsv", usecols=(3, 4))
np.savez("final_answer/coverage.npz", matrix=counts, labels=names)
rho = np.corrcoef(scipy.stats.rankdata(counts, axis=0).T)
figure, axes = plt.subplots(figsize=(11, 9.5))
figure.colorbar(axes.imshow(rho, cmap="RdYlBu", vmin=0))
axes.set(xticks=[0, 1], yticks=[0, 1], xticklabels=names, yticklabels=names)
with open("final_answer/correlations.tsv", "w") as file:
    print("first\tsecond\tspearman", file=file)
    for (a, b), value in np.ndenumerate(rho):
        axes.text(b, a, f"{value:.2f}")
        if a != b:
            print(names[a], names[b], value, sep="\t", file=file)
figure.savefig("final_answer/correlation.png")
PYTHON
