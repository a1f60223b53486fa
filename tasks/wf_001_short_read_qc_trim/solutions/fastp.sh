# fastp twice: once to trim, and once to filter.
set -euo pipefail
reads=(/inputs/Raw_reads/*/forward* /inputs/Raw_reads/*/reverse*)
fastp -i "${reads[0]}" -I "${reads[1]}" -o 1.fq -O 2.fq -Q -L -G --dont_eval_duplication
fastp -i 1.fq -I 2.fq -A -G -q 20 -u 40 -n 5 -l 15 --dont_eval_duplication \
    -o final_answer/trimmed_forward.fastqsanger.gz -O final_answer/trimmed_reverse.fastqsanger.gz
