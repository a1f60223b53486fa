#!/bin/bash
set -euo pipefail
. "$(dirname "$0")/job.sh"
threads=$(job threads)
mkdir -p final_answer

echo "==> assemble"
# Flye tells a file's format by its name.
zcat -f "$(job 'Input sequence reads')" >reads
if [ "$(head -c 1 reads)" = '>' ]; then reads=reads.fasta; else reads=reads.fastq; fi
mv reads $reads
if [ "$(job --default 15 error_percent)" -lt 5 ]; then kind=--nano-hq; else kind=--nano-raw; fi
if ! flye $kind $reads --iterations 1 --threads "$threads" --out-dir assembly; then
    # Flye keeps the messages of its aligner in files of their own.
    find assembly -name minimap.stderr -exec grep -H . {} +
    exit 1
fi
cp assembly/assembly.fasta final_answer/assembly.fasta
cp assembly/assembly_graph.gv final_answer/graph.dot
cp assembly/assembly_graph.gfa final_answer/graph.gfa
cp assembly/assembly_info.txt final_answer/contigs.tsv

echo "==> stats"
python3 - final_answer/assembly.fasta >final_answer/statistics.tsv <<'END'
import sys
from itertools import accumulate

from Bio import SeqIO

sequences = [record.seq.upper() for record in SeqIO.parse(sys.argv[1], "fasta")]
lengths = sorted(map(len, sequences), reverse=True)
total = sum(lengths)
bases = {base: sum(sequence.count(base) for sequence in sequences) for base in "ACGT"}
for share in (50, 90):
    count = next(n for n, covered in enumerate(accumulate(lengths), 1) if covered * 100 >= total * share)
    print(f"Scaffold L{share}\t{count}\nScaffold N{share}\t{lengths[count - 1]}")
print(f"Scaffold len_max\t{lengths[0]}\nScaffold len_min\t{lengths[-1]}")
print(f"Scaffold num_bp\t{total}\nScaffold num_seq\t{len(lengths)}")
print(f"Scaffold GC content overall\t{100 * (bases['G'] + bases['C']) / sum(bases.values()):.2f}")
END

echo "==> report"
quast.py --threads "$threads" --large --min-contig 500 --min-alignment 65 --min-identity 95.0 \
    --extensive-mis-size 1000 --contig-thresholds 0,1000 --output-dir quast final_answer/assembly.fasta
cp quast/report.html final_answer/report.html

echo "==> draw"
# The workflow has Bandage-NG, which is only on bioconda. It takes the same arguments as Bandage.
QT_QPA_PLATFORM=offscreen "$(command -v BandageNG || echo Bandage)" image final_answer/graph.gfa final_answer/graph.jpg --height 1000
