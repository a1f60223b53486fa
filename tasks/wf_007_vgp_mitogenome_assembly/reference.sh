#!/bin/bash
# minimap2 and Flye in place of MitoHiFi, which also picks reads by a relative's genome and then assembles them.
set -euo pipefail
. "$(dirname "$0")/job.sh"
threads=$(job threads)
relative=$(job related_mitogenome)
mapfile -t reads < <(job --files 'Collection of Pacbio Data')
mkdir -p final_answer

echo "==> select"
minimap2 -t "$threads" -ax map-ont --secondary=no --sam-hit-only -Y -o hits.sam "$relative" "${reads[@]}"
# A read that crosses the origin aligns in two pieces. One from a nuclear copy aligns only in part.
awk '!/^@/ {
    bases[$1] = $10
    for (n = patsplit($6, runs, /[0-9]+[MI]/); n; n--) aligned[$1] += runs[n]
}
END {
    PROCINFO["sorted_in"] = "@ind_str_asc"
    for (name in bases) if (aligned[name] >= 0.7 * length(bases[name])) print ">" name "\n" bases[name]
}' hits.sam >selected.fasta

echo "==> assemble"
flye --pacbio-hifi selected.fasta --threads "$threads" --out-dir assembly

echo "==> finish"
minimap2 -t "$threads" -x map-ont --secondary=no -o contigs.paf "$relative" assembly/assembly.fasta
python3 - <<'PYTHON'
import gzip, sys

pieces = [line.split() for line in open("contigs.paf")]
name, _, _, _, strand, *_ = max(pieces, key=lambda piece: int(piece[9]))
if not any(row[0] == name and row[3] == "Y" for row in map(str.split, open("assembly/assembly_info.txt"))):
    sys.exit(f"{name} is not circular.")
records = (record.split() for record in open("assembly/assembly.fasta").read().split(">")[1:])
circle = next("".join(lines) for title, *lines in records if title == name)
if len(circle) > 1.5 * int(pieces[0][6]):
    sys.exit(f"{name} has {len(circle)} bases, and seems to go round the circle more than once.")

# It starts where the relative does, on the same strand.
first = min((piece for piece in pieces if piece[0] == name), key=lambda piece: int(piece[7]))
start = int(first[2])
if strand == "-":
    circle, start = circle[::-1].translate(str.maketrans("ACGT", "TGCA")), len(circle) - int(first[3])
start = (start - int(first[7])) % len(circle)
with gzip.GzipFile("final_answer/mitogenome.fasta.gz", "wb", mtime=0) as out:
    out.write(f">mitogenome\n{circle[start:]}{circle[:start]}\n".encode())
PYTHON
