# Bins from bedtools, the pairs loaded with no index, and cooler's own defaults for balancing.
set -euo pipefail
mkdir final_answer/{raw,balanced}
bedtools makewindows -g /inputs/chromosome_sizes.* -w 200000 >bins.bed
cooler cload pairs -c1 3 -p1 4 -c2 7 -p2 8 --assembly simulated bins.bed /inputs/Juicer*/embryo.* embryo.cool
cp embryo.cool final_answer/raw/
cooler balance -p 1 --cis-only embryo.cool
cp embryo.cool final_answer/balanced/
cooler dump --join -H embryo.cool |
    awk -v OFS='\t' '{ print NR == 1 ? "sample" : "embryo", $1, $2, $4, $5, $7 }' >final_answer/contacts.tsv
cooler dump -t bins -H --na-rep NA embryo.cool |
    awk -v OFS='\t' '{ print NR == 1 ? "sample" : "embryo", $1, $2, $4 }' >final_answer/weights.tsv
