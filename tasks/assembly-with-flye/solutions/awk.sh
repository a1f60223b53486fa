# Flye in its mode for uneven coverage, awk for the statistics, and the report's default settings.
set -euo pipefail
mkdir -p final_answer
flye --nano-hq /inputs/Input_sequence_reads.fastq --meta -o out
cp out/assembly.fasta final_answer/
cp out/assembly_graph.gfa final_answer/graph.gfa
cp out/assembly_graph.gv final_answer/graph.dot
cut -f 1-4 out/assembly_info.txt >final_answer/contigs.tsv
awk '/^>/ { n++; next } { sizes[n] += length; total += length }
    END {
        for (asort(sizes); 2 * covered < total; count++) covered += size = sizes[n--]
        print "Scaffold N50\t" size "\nScaffold L50\t" count "\nScaffold num_bp\t" total
    }' out/assembly.fasta >final_answer/statistics.tsv
quast.py -o quality out/assembly.fasta
cp quality/report.html final_answer/
QT_QPA_PLATFORM=offscreen Bandage image out/assembly_graph.gfa final_answer/graph.jpg --height 1000
