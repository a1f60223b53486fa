. /agent/rest.bash
cutadapt -a AGATCGGAAGAGC -A AGATCGGAAGAGC -q 15 -m 20 -o 1.fq -p 2.fq "${raw[@]}"
report_trimming
bwa index -p index /inputs/genome.*
bwa mem index 1.fq 2.fq | samtools flagstat - |
    awk -F '[(%]' '/primary mapped/ { print "overall alignment rate: " $2 }' >final_answer/mapping_stats.txt
