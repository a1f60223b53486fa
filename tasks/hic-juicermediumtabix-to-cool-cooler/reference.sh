#!/bin/bash
set -euo pipefail
. "$(dirname "$0")/job.sh"

threads=$(job threads)
# The parameter is an option of `cooler balance`, or empty for the whole genome.
scope=$(job 'Interactions to consider to calculate weights in normalization step')
mkdir -p final_answer/raw final_answer/balanced

echo "==> bins"
cooler makebins --out bins.bed "$(job 'chromosome sizes')" "$(job 'Bin size in bp')"

mapfile -t samples < <(job 'Juicer Medium Tabix with validPairs')
for sample in "${samples[@]}"; do
    echo "==> load"
    zcat -f "$(job 'Juicer Medium Tabix with validPairs' "$sample")" | bgzip >pairs.gz
    tabix --force --sequence 3 --begin 4 --end 4 pairs.gz
    # With one process, this command of cooler 0.9 ends in an UnboundLocalError.
    cooler cload tabix --nproc $((threads > 1 ? threads : 2)) --assembly "$(job 'genome name')" --chrom2 7 --pos2 8 \
        bins.bed pairs.gz matrix.cool
    cp matrix.cool "final_answer/raw/$sample"

    echo "==> balance"
    cooler balance --nproc "$threads" ${scope:+"$scope"} --ignore-diags 2 --ignore-dist 0 --mad-max 5 --min-nnz 10 \
        --min-count 0 --tol 1e-05 --max-iters 200 --convergence-policy error --name weight matrix.cool
    mv matrix.cool "final_answer/balanced/$sample"
done

# Beyond the workflow: the counts and the weights as tables.
python3 - "${samples[@]}" <<'END'
import sys

import cooler
import pandas

matrices = {sample: cooler.Cooler(f"final_answer/balanced/{sample}") for sample in sys.argv[1:]}
tables = {
    "contacts": {name: each.pixels(join=True)[:].drop(columns=["end1", "end2"]) for name, each in matrices.items()},
    "weights": {name: each.bins()[:][["chrom", "start", "weight"]] for name, each in matrices.items()},
}
for name, parts in tables.items():
    table = pandas.concat(parts, names=["sample"]).reset_index("sample")
    table.to_csv(f"final_answer/{name}.tsv", sep="\t", index=False, na_rep="NA")
END
