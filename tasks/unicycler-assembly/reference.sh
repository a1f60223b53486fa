#!/bin/bash
# The GTN Unicycler workflow as plain commands, with the workflow's parameters.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
zcat -f "$(job "Forward reads")" >forward.fastq
zcat -f "$(job "Reverse Reads")" >reverse.fastq
zcat -f "$(job "Long Reads")" >long.fastq
mkdir -p final_answer fastqc

echo "==> fastqc"
fastqc --outdir fastqc --threads "$threads" --quiet --extract --kmers 7 -f fastq forward.fastq reverse.fastq

echo "==> multiqc"
multiqc fastqc --filename report --cl-config 'no_version_check: true'
mv report.html final_answer/quality_report.html

echo "==> assemble"
kmers=$(job --default '' kmers)
unicycler -t "$threads" -1 forward.fastq -2 reverse.fastq -l long.fastq -o unicycler --mode normal \
    ${kmers:+--kmers "$kmers"} \
    --min_fasta_length 100 --linear_seqs 0 --min_kmer_frac 0.2 --max_kmer_frac 0.95 --kmer_count 10 \
    --depth_filter 0.25 --start_gene_id 90 --start_gene_cov 95 --min_component_size 1000 --min_dead_end_size 1000
cp unicycler/assembly.fasta final_answer/assembly.fasta

echo "==> assess"
if command -v quast.py >/dev/null; then
    quast.py --threads "$threads" --min-contig 500 --contig-thresholds 0,1000 -o quast final_answer/assembly.fasta
else
    echo "This step is optional, and QUAST is not in the image."
fi

echo "==> annotate"
prokka --cpus "$threads" --outdir prokka --prefix genome --locustag PROKKA --increment 10 --gffver 3 \
    --mincontiglen 200 --kingdom Bacteria --gcode 11 --genus Escherichia --species Coli --strain C-1 --usegenus \
    --evalue 1e-06 final_answer/assembly.fasta
cp prokka/genome.ffn final_answer/genes.ffn
cp prokka/genome.gbk final_answer/annotation.gbk
cp prokka/genome.tbl final_answer/annotation.tbl
