# Takes the joined pairs that are seen five times or more for the variants.
mkdir -p final_answer
python3 /agent/count.py 5 >final_answer/asv_abundance.tsv
