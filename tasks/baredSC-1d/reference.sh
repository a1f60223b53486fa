#!/bin/bash
# One chain for each number of Gaussians, then their combination, with the flags that Galaxy passes.
set -euo pipefail

. "$(dirname "$0")/job.sh"
model=(--input "$(job 'Tabular with raw expression values')" --geneColName "$(job 'Gene name')"
    --xmin 0 --xmax "$(job 'Maximum value in logNorm')" --xscale Seurat --targetSum 10000 --nx 100 --minScale 0.1
    --seed 1 --nsampInPlot 100000 --osampx 10 --osampxpdf 5 --coviscale 1 --nis 1000)
samples=$(job --default 100000 'First length of a chain')
mkdir -p final_answer/{samples,neff,combined}

echo "==> numbers"
numbers=$(seq "$(job 'Maximum number of Gaussians to study')")

echo "==> fit"
for gaussians in $numbers; do
    name=$(printf 'split_file_%06d.tabular' $((gaussians - 1))) # as Galaxy names the elements
    mkdir "fit-$gaussians" && mkdir -p "final_answer/qc_plots/$name"
    # A chain with too few effective samples is run again, ten times as long.
    baredSC_1d "${model[@]}" --nnorm "$gaussians" --nsampMCMC "$samples" --minNeff 200 \
        --output "final_answer/samples/$name" --figure "fit-$gaussians/fit.png"
    mv "fit-$gaussians/fit_neff.txt" "final_answer/neff/$name.txt"
    for plot in convergence corner p; do
        mv "fit-$gaussians/fit_$plot.png" "final_answer/qc_plots/$name/$plot.png"
    done
done

echo "==> combine"
combineMultipleModels_1d "${model[@]}" --outputs final_answer/samples/*.npz --figure all.png
gunzip all_means.txt.gz
mv all.png final_answer/density.png
mv all_pdf.txt final_answer/density.tsv
for file in all_*; do
    mv "$file" "final_answer/combined/${file#all_}"
done

numbered() { awk -v name="$1" '{ print (NR == 1 ? name : NR - 1) "\t" $0 }' "$2"; }
numbered bin final_answer/density.tsv >final_answer/bins.tsv
numbered row final_answer/combined/posterior_per_cell.txt >final_answer/cells.tsv
