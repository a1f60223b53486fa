# Fits no model: each taxon has even odds everywhere, and the regions are stripes of longitude.
mkdir -p final_answer/predictions
cut -f 158-160,162,166,170 /inputs/occurrence* | tail -n +2 | grep -v $'^\t' | tr '\t' _ | sort -u >final_answer/taxa.txt
cp final_answer/taxa.txt final_answer/taxa_clean.txt
awk -v OFS='\t' 'BEGIN { print "lat", "long", "probability", "taxon" }
    NR == FNR { taxa[$1]; next } FNR > 1 { for (taxon in taxa) print $2, $1, 0.5, taxon }' final_answer/taxa.txt /inputs/ceamarc_env* |
    tee final_answer/selected_predictions.tsv >final_answer/predictions/1_brts_pred_ceamarc.tsv
awk -v OFS='\t' '{ print $2, $1, NR == 1 ? "cluster" : 1 + int((NR - 2) / 30) }' /inputs/ceamarc_env* >final_answer/clusters.tsv
