#!/bin/bash
# The GTN metaplasmidome workflow as plain commands. Galaxy's text tools become awk, cut, sort and datamash.
set -euo pipefail
export LC_ALL=C

. "$(dirname "$0")/job.sh"
input() { zcat -f "$(job "$1")"; }
table() { gawk -F '\t' -v OFS='\t' "$@"; }
header() { (IFS=$'\t' && echo "$*"); }

# merge LEFT COLUMN RIGHT COLUMN [keep]: each row of LEFT with each row of RIGHT that has its key, in the order of LEFT.
# With `keep`, a row that has no partner stays.
merge() {
    table -v left="$2" -v right="$4" -v keep="${5:-}" '
        ARGIND == 1 { rows[$right][++count[$right]] = $0; next }
        $left in count { for (i = 1; i <= count[$left]; i++) print $0, rows[$left][i]; next }
        keep' "$3" "$1"
}

# pick COLUMNS FILE: those columns in that order, with a dot for one that is absent or empty.
pick() {
    table -v list="$1" '
        BEGIN { n = split(list, columns, ",") }
        {
            for (i = 1; i <= n; i++) printf "%s%s", ($(columns[i]) == "" ? "." : $(columns[i])), (i < n ? OFS : ORS)
        }' "$2"
}

# histogram VALUES WIDTH LABEL PICTURE
histogram() {
    Rscript - "$@" <<'R'
library(ggplot2)
given <- commandArgs(trailingOnly = TRUE)
plot <- ggplot(data.frame(value = scan(given[1])), aes(value)) +
    geom_histogram(binwidth = as.numeric(given[2])) + labs(x = given[3], y = "Distribution") + theme_bw()
ggsave(file.path("final_answer/plots", given[4]), plot, width = 7, height = 7, dpi = 300)
R
}

mkdir -p final_answer/plots
input "Metaplasmidome sequences" >plasmids.fa
input "Raw metagenomics data" >contigs.fa
input "Metaplasmidome predicted CDS" | table '!/^#/ && NF == 9' >features.gff
input "KEGG Ortogolog" >ko.tsv
input "PFAM" >pfam.tsv

echo "==> map"
minimap2 -x asm5 --q-occ-frac 0.01 -t "$(job threads)" plasmids.fa contigs.fa >all.paf

echo "==> to-table"
gawk '/^>/ { printf "%s%s\t", (NR > 1 ? "\n" : ""), substr($1, 2); next } { printf "%s", $1 } END { print "" }' \
    contigs.fa >contigs.tsv

echo "==> cut-hits"
cut -f 1-12 all.paf >hits.tsv
echo "==> cut-quality"
cut -f 12 all.paf >quality.txt
echo "==> coverage"
table -v OFMT=%.17g '{ print $0, $10 / $7 }' hits.tsv >coverage.tsv
echo "==> plot-quality"
histogram quality.txt 0.5 Score quality.png
echo "==> cut-coverage"
cut -f 13 coverage.tsv >coverage.txt

echo "==> plot-density"
python - <<'PYTHON'
from rpy2.robjects import FloatVector, r

with open("coverage.txt") as file:
    values = FloatVector([float(line) for line in file])
r.png("final_answer/plots/coverage_density.png")
r.hist(values, probability=True, main="Histogram", xlab="Plasmid coverage")
r.lines(r.density(values))
r["dev.off"]()
PYTHON

echo "==> covered"
table '$13 >= 0.8' coverage.tsv >covered.tsv
echo "==> plot-coverage"
histogram coverage.txt 0.1 "Plasmid coverage" coverage.png
echo "==> confident"
table '$12 >= 40' covered.tsv >confident.tsv
echo "==> cut-covered-quality"
cut -f 12 covered.tsv >covered_quality.txt
echo "==> cut-names"
cut -f 1,6 confident.tsv >names.tsv
echo "==> plot-covered-quality"
histogram covered_quality.txt 0.5 Score covered_quality.png

echo "==> join-sequences"
merge names.tsv 1 contigs.tsv 1 >with_sequences.tsv
echo "==> cut-matches"
pick 2,1,4 with_sequences.tsv >matches.tsv
echo "==> cut-contigs"
cut -f 1,4 with_sequences.tsv >matched_contigs.tsv
echo "==> matches"
header "Metaplasmidome database sequence name" "Metagenomic sequence name" "Metagenomic sequence" |
    cat - matches.tsv >final_answer/matches.tsv
echo "==> sort-contigs"
sort -t $'\t' -k 1,1r matched_contigs.tsv >sorted_contigs.tsv
echo "==> unique-contigs"
sort -u sorted_contigs.tsv >unique_contigs.tsv
echo "==> to-fasta"
table '{ print ">" $1 "\n" $2 }' unique_contigs.tsv >final_answer/plasmid_contigs.fasta

echo "==> join-features"
# No later step reads the sequence, which would be repeated for every feature.
merge features.gff 1 <(cut -f 1,2 matches.tsv) 1 >matched_features.tsv
echo "==> cut-features"
pick 11,3,9 matched_features.tsv >features.tsv
echo "==> count-types"
datamash --sort groupby 2 count 3 <features.tsv
echo "==> cds"
table '$2 == "CDS"' features.tsv >cds_features.tsv
echo "==> cut-cds"
cut -f 1,3 cds_features.tsv >cds.tsv
echo "==> split-named"
table '$2 ~ /gene=/' cds.tsv >named_cds.tsv
table '$2 !~ /gene=/' cds.tsv >unnamed_cds.tsv
echo "==> named"
table '{ print $1, gensub(/ID=([^;]*);.*;gene=([^;]*).*;product=([^;]*).*/, "\\1\t\\2\t\\3", "g", $2) }' \
    named_cds.tsv >named.tsv
echo "==> unnamed"
table '{ print $1, gensub(/ID=([^;]*);.*/, "\\1\t\t", "g", $2) }' unnamed_cds.tsv >unnamed.tsv
echo "==> gene-header"
gene_columns=("Metagenomic sequence name" "Gene ID" "Gene name" "Gene product")
header "${gene_columns[@]}" | cat - named.tsv >named_with_header.tsv
echo "==> genes"
cat named_with_header.tsv unnamed.tsv >final_answer/genes.tsv

echo "==> join-ko"
merge final_answer/genes.tsv 2 ko.tsv 2 keep >joined_ko.tsv
echo "==> cut-ko"
pick 1,2,3,4,7,11 joined_ko.tsv >with_ko.tsv
echo "==> join-pfam"
merge with_ko.tsv 2 pfam.tsv 1 keep >joined_pfam.tsv
echo "==> cut-pfam"
pick 1,2,3,4,5,6,9,10,25 joined_pfam.tsv >with_pfam.tsv
echo "==> drop-header"
tail -n +2 with_pfam.tsv >annotated.tsv
echo "==> annotated"
header "${gene_columns[@]}" "KO ID" "KO annotation" "PFAM name" "PFAM ID" "PFAM annotation" |
    cat - annotated.tsv >final_answer/annotated_genes.tsv

echo "==> with-pfam"
table '$8 != "."' annotated.tsv >having_pfam.tsv
echo "==> with-ko"
table '$5 != "."' annotated.tsv >having_ko.tsv
echo "==> by-contig"
datamash --sort groupby 1 countunique 2,3,5,8 <final_answer/annotated_genes.tsv >groups.tsv
echo "==> count-pfam"
datamash --sort groupby 8 count 8 <having_pfam.tsv >pfam_counts.tsv
echo "==> count-ko"
datamash --sort groupby 5 count 5 <having_ko.tsv >ko_counts.tsv
echo "==> drop-header-group"
# The workflow drops the first group, which is the header's only where the contigs' names sort after it.
table -v name="${gene_columns[0]}" '$1 != name' groups.tsv >contig_groups.tsv
echo "==> rank-pfam"
sort -t $'\t' -k 2,2nr pfam_counts.tsv >ranked_pfam.tsv
echo "==> rank-ko"
sort -t $'\t' -k 2,2nr ko_counts.tsv >ranked_ko.tsv
echo "==> overview"
header "${gene_columns[0]}" "Number of "{CDS,"annotated CDS","associated KO","associated PFAM"} |
    cat - contig_groups.tsv >final_answer/overview.tsv
