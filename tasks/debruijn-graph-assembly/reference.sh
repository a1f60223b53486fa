#!/bin/bash
# The GTN workflow with VelvetOptimiser and SPAdes as plain commands, with the workflow's parameters.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
pairs='Input Paired Reads Collection'
mapfile -t samples < <(job "$pairs")
mkdir -p final_answer

# Velvet reads the two single files, and SPAdes the collection.
zcat -f "$(job mutant_R1.fastq)" >velvet_1.fastq
zcat -f "$(job mutant_R2.fastq)" >velvet_2.fastq
zcat -f "$(job "$pairs" "${samples[0]}" forward)" >spades_1.fastq
zcat -f "$(job "$pairs" "${samples[0]}" reverse)" >spades_2.fastq

echo "==> velvet"
# Velvet's contigs vary from run to run when it has several threads of its own.
OMP_NUM_THREADS=1 VelvetOptimiser.pl -t "$threads" -s 45 -e 73 -x 2 --optFuncKmer n50 --optFuncCov Lbp -m 0 -z 0.8 \
    -f "-shortPaired -fastq -separate velvet_1.fastq velvet_2.fastq" -p velvet -d velvet 2>&1 | tee optimiser.txt
cp velvet/velvet_logfile.txt final_answer/single_k.log
# The optimiser lowers k to what velveth was compiled for, and still ends well. So the step ends with its words on k.
grep -E 'max kmer length|hash value too high|Velvet hash value' optimiser.txt

echo "==> spades"
spades.py --only-assembler -k 33,55,91 --cov-cutoff auto -t "$threads" -o spades \
    --pe1-1 spades_1.fastq --pe1-2 spades_2.fastq --pe1-fr
cp spades/spades.log final_answer/multi_k.log

# Galaxy's tool is a script inside its wrapper, which no package holds. This gives its main rows, under its names.
cat >statistics.pl <<'PERL'
my (@lengths, $strong, $known, $total);
while (<>) {
    chomp;
    if (/^>/) { push @lengths, 0; next }
    $lengths[-1] += length;
    $total += length;
    $strong += tr/GCgc//;
    $known += tr/ACGTacgt//;
}
@lengths = sort { $b <=> $a } @lengths;
my ($covered, $needed) = (0, 0);
$covered += $lengths[$needed++] while 2 * $covered < $total;
printf "GC_content\t%.1f\nlen_N50\t%d\nlen_max\t%d\nnum_bp\t%d\nnum_seq\t%d\n",
    100 * $strong / $known, $lengths[$needed - 1], $lengths[0], $total, scalar @lengths;
PERL

echo "==> velvet-stats"
perl statistics.pl velvet/contigs.fa | tee final_answer/single_k_stats.tsv

echo "==> spades-stats"
perl statistics.pl spades/contigs.fasta | tee final_answer/multi_k_stats.tsv

echo "==> draw"
QT_QPA_PLATFORM=offscreen Bandage image spades/assembly_graph_with_scaffolds.gfa final_answer/graph.png --height 1000
