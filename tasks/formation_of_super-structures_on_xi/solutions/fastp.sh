. /agent/rest.bash
fastp -w 1 -i "${raw[0]}" -I "${raw[1]}" -o 1.fq -O 2.fq --cut_tail --cut_tail_mean_quality 15 -l 20 -Q
report_trimming
map_with_bowtie2
