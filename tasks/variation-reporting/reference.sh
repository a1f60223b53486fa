#!/bin/bash
# Columns go by the numbers that the workflow gives them.
set -euo pipefail
export LC_ALL=C
. "$(dirname "$0")/job.sh"

table() { awk -F '\t' -v OFS='\t' "$@"; }
# columns LIST FILE is cut, but in the order of the list.
columns() { table "{ print \$${1//,/, \$} }" "$2"; }
# sorted FILE KEY... leaves the header on top.
sorted() { head -n 1 "$1" && tail -n +2 "$1" | sort --stable -t $'\t' "${@:2}"; }
# joined FILE COLUMN SUMMARY joins on that column and the summary's first.
joined() {
    sorted "$1" "-k$2,$2" >left.tsv
    sorted "$3" -k1,1 >right.tsv
    join --header -t $'\t' -e 0 -o auto -1 "$2" -2 1 left.tsv right.tsv
}

af=$(job --default 0.05 'AF Filter')
dp=$(job --default 1 'DP Filter')
dp_alt=$(job --default 10 'DP_ALT Filter')

echo "==> filter-rule"
rule="( ( DP4[2] + DP4[3] ) < ( $af * DP ) ) | ( DP < $dp ) | ( ( AF * DP ) < ( $dp_alt - 0.5 ) )"
echo "==> filter-name"
# The workflow puts | between the parts, and Galaxy's cleaning of parameters turns each into X.
filter=min_af_${af}Xmin_dp_${dp}Xmin_dp_alt_$dp_alt

mkdir -p final_answer/effects final_answer/for_plotting
mapfile -t samples < <(job 'Variation data to report')
for index in "${!samples[@]}"; do
    sample=${samples[index]}
    calls=$(job 'Variation data to report' "$sample")
    echo "==> covered"
    zcat -f "$calls" | SnpSift filter -noLog 'DP >= 1' >covered.vcf
    echo "==> flag"
    SnpSift filter -noLog --addFilter "$filter" -f covered.vcf "$rule" >flagged.vcf

    echo "==> extract"
    # A record for each of a variant's effects, which SnpEff lists from the highest impact down.
    perl -ne 'my ($before, $effects, $after) = /^([^#].*?[\t;]EFF=)([^;\t\n]+)(.*)/s or print, next;
        print $before, $_, $after for split /,/, $effects' flagged.vcf >one-effect.vcf
    SnpSift extractFields -noLog -e . one-effect.vcf CHROM POS FILTER REF ALT DP AF DP4 SB \
        'EFF[*].'{IMPACT,FUNCLASS,EFFECT,GENE,CODON,AA,TRID} 'DP4[2]' 'DP4[3]' >extracted.tsv

    echo "==> frequency"
    python3 - extracted.tsv >"final_answer/effects/$sample" <<'END'
import sys
header, *rows = open(sys.argv[1]).read().splitlines()
print(header, "AFrecalc", sep="\t")
for row in rows:
    cells = row.split("\t")
    print(row, round((int(cells[16]) + int(cells[17])) / int(cells[5]), 6), sep="\t")
END

    echo "==> group-effects"
    datamash --headers --group 1,2,3,4,5,6,19,7,8,9 collapse 10 collapse 11 collapse 12 collapse 13 collapse 14 \
        collapse 15 collapse 16 <"final_answer/effects/$sample" >grouped.tsv
    echo "==> first-effect"
    perl -F'\t' -lane 's/,.*// for @F[10 .. 16]; print join "\t", @F' grouped.tsv >"sample-$index.tsv"
    echo "==> plain-header"
    perl -pi -e 's/\w+\((.*?)\)/$1/g if $. == 1' "sample-$index.tsv"
    echo "==> name-frequencies"
    perl -pi -e 's/AFrecalc\tAF/AF\tAFcaller/ if $. == 1' "sample-$index.tsv"
done

echo "==> collect"
for index in "${!samples[@]}"; do
    name=${samples[index]} table '{ print NR == 1 ? "Sample" : ENVIRON["name"], $0 }' "sample-$index.tsv"
done | table 'NR == 1 { header = $0; print } $0 != header' >samples.tsv
echo "==> change"
table '{ print $0, NR == 1 ? "change" : $5 ">" $6 }' samples.tsv >changes.tsv
echo "==> placed-change"
table '{ print $0, NR == 1 ? "change_with_pos" : $3 ":" $19 }' changes.tsv >placed.tsv
echo "==> all-variants"
all=final_answer/all_variants.tsv
perl -pe 's/\QEFF[*].//g' placed.tsv >"$all"
echo "==> passing"
table 'NR == 1 || $4 == "PASS" || $4 == "."' "$all" >passing.tsv

echo "==> variant-summary"
datamash --headers --sort --group 20 countunique 1 min 8 max 8 collapse 1 collapse 8 <"$all" >variant-summary.tsv
echo "==> join-variant-summary"
joined passing.tsv 20 variant-summary.tsv >passing-summary.tsv
echo "==> variant-samples"
datamash --headers --sort --full --group 1 unique 2 <passing-summary.tsv >variants.tsv
echo "==> variant-columns"
columns 4,6,7,13,14,15,16,17,18,19,21,22,23,26,24,25,20 variants.tsv >by-variant.tsv
echo "==> variant-header"
perl -pi -e 's/unique\(Sample\)\tcollapse.*\t/SAMPLES(above-thresholds)\tSAMPLES(all)\tAFs(all)\t/ if $. == 1' \
    by-variant.tsv
echo "==> by-variant"
sorted by-variant.tsv -k1,1g >final_answer/by_variant.tsv

echo "==> site-summary"
datamash --headers --sort --group 3 countunique 1 min 8 max 8 countunique 19 countunique 13 <"$all" >site-summary.tsv
echo "==> passing-sites"
datamash --headers --sort --group 3 countunique 1 <passing.tsv >passing-sites.tsv
echo "==> join-sites"
joined "$all" 3 passing-sites.tsv >at-sites.tsv
echo "==> join-site-summary"
joined at-sites.tsv 1 site-summary.tsv >sites.tsv
echo "==> sample-columns"
columns 2,1,4,5,6,7,8,9,11,10,12,13,14,15,16,17,18,23,24,25,26,19 sites.tsv >by-sample.tsv
echo "==> by-sample"
sorted by-sample.tsv -k1,1 -k2,2n >final_answer/by_sample.tsv

echo "==> passing-variants"
datamash --headers --sort --group 20 countunique 1 <passing.tsv >passing-variants.tsv
echo "==> join-variants"
joined placed.tsv 20 passing-variants.tsv >of-variants.tsv
echo "==> plot-columns"
columns 2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,19 of-variants.tsv >for-plotting.tsv
echo "==> split"
table 'NR == 1 { header = $0; next }
    { file = "final_answer/for_plotting/" $1; if (!seen[$1]++) print header >file; print >file }' for-plotting.tsv
