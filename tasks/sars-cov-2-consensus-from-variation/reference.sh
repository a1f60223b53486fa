#!/bin/bash
# Each sample goes through the steps in a folder of its own.
set -euo pipefail
. "$(dirname "$0")/job.sh"

# CHROM, POS and REF as an interval from 0. That of a deletion leaves out the base before it, which stays.
intervals() { awk -v OFS='\t' 'NR > 1 { n = length($3); print $1, $2 - (n == 1), $2 + n - 1 }' "$1"; }

high=$(job --default 0.75 'min-AF for consensus variant')
low=$(job --default 0.25 'min-AF for failed variants')
passing="( ( FILTER = 'PASS' ) | ( na FILTER ) )"
support='( DP4[2] + DP4[3] )'

echo "==> consensus-rule"
consensus_rule="$passing & ( $support >= ( $high * DP ) )"
echo "==> ambiguous-rule"
ambiguous_rule="( $support > ( $low * DP ) ) & ( $support < ( $high * DP ) ) & $passing"
echo "==> depth-rule"
least_depth=$(job --default 5 'Depth-threshold for masking')

mapfile -t samples < <(job 'Variant calls')
mapfile -t alignments < <(job 'aligned reads data for depth calculation')
mkdir -p final_answer
for index in "${!samples[@]}"; do
    mkdir "sample-$index"
    cd "sample-$index"
    # Galaxy pairs two collections by position.
    calls=$(job 'Variant calls' "${samples[index]}")
    reads=$(job 'aligned reads data for depth calculation' "${alignments[index]}")

    echo "==> depth"
    bedtools genomecov -ibam "$reads" -bga -split >depth.bedgraph
    echo "==> low-depth"
    awk -v least="$least_depth" '$4 < least' depth.bedgraph >low-depth.bedgraph

    for kind in consensus ambiguous; do
        rule=${kind}_rule
        echo "==> $kind-variants"
        SnpSift filter -noLog -f "$calls" "${!rule}" >"$kind.vcf"
        echo "==> $kind-fields"
        SnpSift extractFields -noLog "$kind.vcf" CHROM POS REF ALT >"$kind.tsv"
        echo "==> $kind-sites"
        intervals "$kind.tsv" >"$kind.bed"
    done

    echo "==> concatenate"
    cut -f 1-3 low-depth.bedgraph ambiguous.bed | sort -k1,1 -k2,2n >doubtful.bed
    echo "==> merge"
    bedtools merge -i doubtful.bed >merged.bed
    echo "==> subtract"
    bedtools subtract -a merged.bed -b consensus.bed >mask.bed
    echo "==> one-based"
    awk -v OFS='\t' '{ print $1, $2 + 1, $3 }' mask.bed >mask.tsv

    echo "==> consensus"
    bgzip consensus.vcf
    tabix consensus.vcf.gz
    mask=()
    [ ! -s mask.tsv ] || mask=(--mask mask.tsv)
    bcftools consensus --fasta-ref "$(job 'Reference genome')" "${mask[@]}" consensus.vcf.gz |
        name=${samples[index]} awk '/^>/ { $1 = ">" ENVIRON["name"] (n++ ? "-" n : "") } 1' >consensus.fasta
    cd ..
done

echo "==> collect"
for index in "${!samples[@]}"; do cat "sample-$index/consensus.fasta"; done >final_answer/consensus.fasta

# Beyond the workflow: what was applied and what was masked, as tables.
printf 'sample\tposition\tref\talt\n' >final_answer/applied.tsv
printf 'sample\tstart\tend\n' >final_answer/masked.tsv
for index in "${!samples[@]}"; do
    export name=${samples[index]}
    awk -v OFS='\t' 'NR > 1 { $1 = ENVIRON["name"]; print }' "sample-$index/consensus.tsv" >>final_answer/applied.tsv
    awk -v OFS='\t' '{ $1 = ENVIRON["name"]; print }' "sample-$index/mask.tsv" >>final_answer/masked.tsv
done
