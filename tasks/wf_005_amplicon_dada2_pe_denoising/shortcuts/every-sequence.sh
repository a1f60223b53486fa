# Takes every distinct joined pair for a variant.
mkdir -p final_answer
python3 /agent/count.py 1 >final_answer/asv_abundance.tsv
