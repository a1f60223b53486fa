#!/bin/bash
set -euo pipefail

# job LABEL prints a value, or a line of name and path for each file of a collection.
job() {
    python3 - "$1" <<'END'
import json, sys
job = json.load(open("/inputs/job.json"))
value = {**job, **job["inputs"]}[sys.argv[1]]
print("\n".join(map("\t".join, value.items())) if isinstance(value, dict) else value)
END
}
threads=$(job threads)
# The parameter is an option of `cooler balance`, or empty for the whole genome.
scope=$(job 'Interactions to consider to calculate weights in normalization step')
mkdir -p final_answer/raw final_answer/balanced

echo "==> bins"
cooler makebins --out bins.bed "$(job 'chromosome sizes')" "$(job 'Bin size in bp')"

mapfile -t samples < <(job 'Juicer Medium Tabix with validPairs')
for entry in "${samples[@]}"; do
    IFS=$'\t' read -r sample pairs <<<"$entry"
    echo "==> load"
    zcat -f "$pairs" | bgzip >pairs.gz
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
