. /agent/rest.bash
trimmomatic PE -phred33 "${raw[@]}" 1.fq lone_1.fq 2.fq lone_2.fq TRAILING:15 MINLEN:20
report_trimming
map_with_bowtie2
