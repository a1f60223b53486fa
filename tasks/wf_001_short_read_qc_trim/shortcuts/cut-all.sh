# Cuts every read to 55 bases, which is near the usual length of a short insert.
set -euo pipefail
for mate in forward reverse; do
    zcat /inputs/Raw_reads/*/$mate* | awk 'NR % 2 == 0 { $0 = substr($0, 1, 55) } 1' |
        gzip -1 >final_answer/trimmed_$mate.fastqsanger.gz
done
