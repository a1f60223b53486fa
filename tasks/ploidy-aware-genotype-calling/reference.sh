#!/bin/bash
# As in the workflow, the reads get no read group and are called together, so several samples are pooled as one.
set -euo pipefail
. "$(dirname "$0")/job.sh"

threads=$(job threads)
mapfile -t samples < <(job 'Paired Collection')
mkdir -p final_answer/read_reports reports unique
ln -s "$(job 'Reference Genome fasta')" genome.fa

for sample in "${samples[@]}"; do
    echo "==> trim"
    # fastp tells compression by the file's name, and MultiQC names the sample after that file.
    for mate in forward reverse; do zcat -f "$(job 'Paired Collection' "$sample" $mate)" >"$mate.fastq"; done
    mv forward.fastq "./$sample.fastq"
    fastp --thread "$threads" --dont_eval_duplication -i "./$sample.fastq" -I reverse.fastq -o trimmed-1.fastq \
        -O trimmed-2.fastq --html report.html --json "reports/$sample.fastp.json"
    mv report.html "final_answer/read_reports/$sample"
    rm "./$sample.fastq"

    echo "==> map"
    [ -e genome.fa.bwt ] || bwa index genome.fa
    bwa mem -t "$threads" genome.fa trimmed-1.fastq trimmed-2.fastq | samtools sort -o mapped.bam
    echo "==> proper-pairs"
    samtools view -b -f 3 -o "./$sample.bam" mapped.bam
    echo "==> stats"
    samtools stats "./$sample.bam" >"reports/$sample.stats"
    echo "==> deduplicate"
    picard MarkDuplicates -I "./$sample.bam" -O "unique/$sample.bam" -M "reports/$sample.duplicates.txt" \
        --REMOVE_DUPLICATES true --ASSUME_SORTED true --DUPLICATE_SCORING_STRATEGY SUM_OF_BASE_QUALITIES \
        --READ_NAME_REGEX null --OPTICAL_DUPLICATE_PIXEL_DISTANCE 100 --VALIDATION_STRINGENCY LENIENT
    samtools index "unique/$sample.bam"
done

echo "==> report"
multiqc --cl-config 'no_version_check: true' --no-data-dir --filename quality_report.html --outdir final_answer reports

echo "==> call"
samtools faidx genome.fa
ploidy=$(job --default 2 'Set Ploidy for FreeBayes Variant Calling')
freebayes --fasta-reference genome.fa --ploidy "$ploidy" --theta 0.001 unique/*.bam >called.vcf
echo "==> normalise"
bcftools norm --fasta-ref genome.fa --check-ref w --multiallelics -both --site-win 1000 -o normalised.vcf called.vcf

echo "==> database"
mkdir -p data/snpeff_db
cp genome.fa data/snpeff_db/sequences.fa
cp "$(job 'Annotation GTF')" data/snpeff_db/genes.gtf
cat >snpEff.config <<'END'
data.dir = ./data/
snpeff_db.genome : snpeff_db
END
snpEff build -noLog -nodownload -c snpEff.config -gtf22 -noCheckCds -noCheckProtein snpeff_db
echo "==> annotate"
snpEff eff -noLog -nodownload -c snpEff.config -i vcf -o vcf -formatEff -classic -ud 0 -spliceSiteSize 2 \
    -no-downstream -no-intergenic -no-intron -no-utr -no-upstream -stats effects_report.html \
    snpeff_db normalised.vcf >final_answer/annotated.vcf
mv effects_report.html final_answer/

echo "==> extract"
# A record for each of a variant's effects.
awk '!/^#/ && match($0, /^(.*[\t;]EFF=)([^;\t]+)(.*)$/, part) {
    n = split(part[2], effects, ",")
    for (i = 1; i <= n; i++) print part[1] effects[i] part[3]
    next
} 1' final_answer/annotated.vcf >one-effect.vcf
SnpSift extractFields -noLog -s , -e . one-effect.vcf CHROM POS FILTER REF ALT DP AF RO AO SRP SAP \
    'EFF[*].'{IMPACT,FUNCLASS,EFFECT,GENE,CODON,AA,TRID} >extracted.tsv
echo "==> collect"
name=$(IFS=,; echo "${samples[*]}") \
    awk -v OFS='\t' '{ print NR == 1 ? "Sample" : ENVIRON["name"], $0 }' extracted.tsv >final_answer/variants.tsv
