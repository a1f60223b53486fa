#!/bin/bash
# Four rounds of mapping and polishing. The workflow file also holds stale Racon scores (5, -4, -8), which Galaxy
# ignores; the ones below are those in force.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
preset=$(job 'minimap setting (for long reads) ')

# Racon tells a file's format by its name.
reads=reads.fastq.gz
ln -s "$(job 'long reads')" "$reads"
ln -s "$(job 'Assembly to be polished')" round-0.fasta

scores=(-m 3 -x -5 -g -4)
quality=10
case ${TOOLKIT_VARIANT:-workflow} in
    medaka-scores) scores=(-m 8 -x -6 -g -8) ;;
    all-qualities) quality=0 ;;
    fasta-reads)
        gzip -dcf "$reads" | awk 'NR % 4 == 1 { print ">" substr($0, 2) } NR % 4 == 2' >reads.fasta
        reads=reads.fasta
        ;;
esac

for round in 1 2 3 4; do
    assembly=round-$((round - 1)).fasta
    echo "==> map-$round"
    minimap2 -x "$preset" -t "$threads" "$assembly" "$reads" >overlaps.paf
    echo "==> polish-$round"
    racon -t "$threads" "${scores[@]}" -w 500 -q "$quality" -e 0.3 "$reads" overlaps.paf "$assembly" >"round-$round.fasta"
done

mkdir -p final_answer
mv round-4.fasta final_answer/polished.fasta
