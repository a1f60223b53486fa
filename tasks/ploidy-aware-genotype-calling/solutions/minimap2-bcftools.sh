# minimap2, samtools and bcftools. That caller knows no ploidy above 2, so the genotypes come from its counts of reads.
set -euo pipefail
mkdir -p final_answer/read_reports data/own
cp /inputs/Reference_Genome_fasta.* data/own/sequences.fa
cp /inputs/Annotation_GTF.* data/own/genes.gtf
genome=data/own/sequences.fa
fastp -w 1 -i /inputs/Paired_Collection/plant/forward.* -I /inputs/Paired_Collection/plant/reverse.* \
    -o 1.fq -O 2.fq -h final_answer/read_reports/plant.html
minimap2 -t 1 -ax sr $genome 1.fq 2.fq | samtools fixmate -m - - | samtools view -u -f 2 | samtools sort |
    samtools markdup -r -f duplicates.txt - unique.bam
samtools flagstat unique.bam >mapping.txt
{
    echo '<html><pre>'
    sed -n '/"summary"/,/"duplication"/p' fastp.json
    cat mapping.txt duplicates.txt
    echo '</pre></html>'
} >final_answer/quality_report.html

bcftools mpileup -f $genome -d 1000 -L 1000 -a AD unique.bam | bcftools call -mv | bcftools norm -f $genome -m - |
    awk -v OFS='\t' '/^#/ { print; next } {
        split(gensub(/.*:/, "", 1, $10), reads, ",")
        copies = int(4 * reads[2] / (reads[1] + reads[2]) + 0.5)
        $9 = "GT:AD"
        $10 = (copies > 3) "/" (copies > 2) "/" (copies > 1) "/1:" reads[1] "," reads[2]
        if (copies) print
    }' >called.vcf
echo 'own.genome : own' >snpEff.config
snpEff build -noLog -nodownload -c snpEff.config -dataDir "$PWD/data" -gtf22 -noCheckCds -noCheckProtein own
snpEff -noLog -nodownload -c snpEff.config -dataDir "$PWD/data" -classic -formatEff -no-downstream -no-upstream \
    -no-intergenic -no-intron -no-utr -stats final_answer/effects_report.html own called.vcf >final_answer/annotated.vcf
bcftools query -f '%CHROM %POS %FILTER %REF %ALT %DP [%GT %AD] %EFF\n' final_answer/annotated.vcf | awk -v OFS='\t' '
    BEGIN {
        $0 = "sample CHROM POS FILTER REF ALT DP AF RO AO SRP SAP impact class effect gene codon amino_acid transcript"
        $1 = $1
        print
    } {
        split($8, reads, ",")
        for (i = split($9, effects, ","); i; i--) {
            split(effects[i], e, /[(|]/)
            for (j = 1; j <= 10; j++) if (e[j] == "") e[j] = "."
            print "plant", $1, $2, $3, $4, $5, $6, gsub(1, 1, $7) / 4, reads[1], reads[2], ".", ".",
                e[2], e[3], e[1], e[7], e[4], e[5], e[10]
        }
    }' >final_answer/variants.tsv
