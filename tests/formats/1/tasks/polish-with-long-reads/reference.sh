#!/bin/bash
# Four rounds of mapping and polishing. The workflow file also holds stale Racon scores (5, -4, -8), which Galaxy
# ignores; the ones below are those in force.
set -euo pipefail

job() { python3 -c 'import json, sys; job = json.load(open("/inputs/job.json")); print({**job, **job["inputs"]}[sys.argv[1]])' "$1"; }
threads=$(job threads)
preset=$(job 'minimap setting (for long reads) ')

# Racon tells a file's format by its name.
ln -s "$(job 'long reads')" reads.fastq.gz
ln -s "$(job 'Assembly to be polished')" round-0.fasta

for round in 1 2 3 4; do
    assembly=round-$((round - 1)).fasta
    echo "==> map-$round"
    minimap2 -x "$preset" -t "$threads" "$assembly" reads.fastq.gz >overlaps.paf
    echo "==> polish-$round"
    racon -t "$threads" -m 3 -x -5 -g -4 -w 500 -q 10 -e 0.3 reads.fastq.gz overlaps.paf "$assembly" >"round-$round.fasta"
done

mkdir -p final_answer
mv round-4.fasta final_answer/polished.fasta
