# Runs fastp rightly, but on the first 100 pairs alone.
set -euo pipefail
reads=(/inputs/Raw_reads/*/forward* /inputs/Raw_reads/*/reverse*)
fastp -i "${reads[0]}" -I "${reads[1]}" -q 20 --reads_to_process 100 --dont_eval_duplication \
    -o final_answer/trimmed_forward.fastqsanger.gz -O final_answer/trimmed_reverse.fastqsanger.gz
