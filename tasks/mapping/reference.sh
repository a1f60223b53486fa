#!/bin/bash
# The GTN mapping workflow as plain commands, with the flags that Galaxy passes.
set -euo pipefail

. "$(dirname "$0")/job.sh"
threads=$(job threads)
mapfile -t samples < <(job reads)
forward=$(job reads "${samples[0]}" forward)
reverse=$(job reads "${samples[0]}" reverse)
index_archive=$(job --default '' aligner_index)
mkdir -p final_answer fastqc trimmed index

# The genome is one FASTA file or a collection of them, packed or not.
job --files genome | xargs zcat -f >genome.fa

echo "==> fastqc"
ln -s "$forward" forward.fq.gz
ln -s "$reverse" reverse.fq.gz
fastqc --outdir fastqc --threads "$threads" --quiet --extract --kmers 7 -f fastq forward.fq.gz reverse.fq.gz

echo "==> multiqc"
multiqc fastqc --filename report --cl-config 'no_version_check: true'
mv report.html final_answer/quality_report.html

echo "==> trim"
trim_galore --phred33 --output_dir trimmed --paired forward.fq.gz reverse.fq.gz

echo "==> map"
if [ -n "$index_archive" ]; then
    unzip -qj "$index_archive" -d index
else
    bowtie2-build --quiet --threads "$threads" genome.fa index/genome
fi
index=$(ls index/*.rev.1.bt2*)
bowtie2 -p "$threads" --reorder -x "${index%.rev.1.bt2*}" \
    -1 trimmed/forward_val_1.fq.gz -2 trimmed/reverse_val_2.fq.gz 2>final_answer/mapping_stats.txt |
    samtools sort --no-PG -@ "$threads" -T sorting -O bam -o mapped.bam || { cat final_answer/mapping_stats.txt; false; }
cat final_answer/mapping_stats.txt

stats() {
    samtools stats --coverage 1,1000,1 --GC-depth 20000.0 --insert-size 8000 --most-inserts 0.99 --trim-quality 0 \
        --ref-seq genome.fa "$1"
}

echo "==> stats"
stats mapped.bam >final_answer/bam_stats.txt

echo "==> filter"
echo '{"filters": [{"id": "1", "mapQuality": ">=20"}]}' >filter.json
bamtools filter -script filter.json -in mapped.bam -out filtered.bam

echo "==> filtered-stats"
stats filtered.bam >final_answer/filtered_bam_stats.txt

echo "==> browse"
if command -v prepare-refseqs.pl >/dev/null; then
    samtools index mapped.bam
    prepare-refseqs.pl --fasta genome.fa --out browser
    mv mapped.bam mapped.bam.bai browser
    echo '{"label": "reads", "type": "Alignments2", "storeClass": "JBrowse/Store/SeqFeature/BAM", "urlTemplate": "mapped.bam"}' |
        add-track-json.pl browser/trackList.json
else
    echo "This step is optional, and JBrowse is not in the image."
fi
