# fastp trims, SortMeRNA runs with its defaults, and seqtk interlaces.
set -euo pipefail
reads=(/inputs/Forward_raw_reads.* /inputs/Reverse_raw_reads.*)
fastqc -q -o . "${reads[@]}"
multiqc -q --no-version-check -n final_answer/quality_report.html .
fastp -w 1 -i "${reads[0]}" -I "${reads[1]}" -o 1.fq -O 2.fq --cut_tail --cut_tail_mean_quality 20 -l 150 -Q \
    -a AGATCGGAAGAGCACACGTCTGAACTCCAGTCA --adapter_sequence_r2 AGATCGGAAGAGCGTCGTGTAGGGAAAGAGTGT 2>fastp.log
awk '{ print } /^total reads/ { n[++i] = $3 } END { print "pairs_read: " n[1] "\npairs_kept: " n[3] }' fastp.log \
    >final_answer/trimming_report.txt
zcat -f /inputs/rrna_databases.* >rrna.fa
sortmerna --workdir work --threads 1 --ref rrna.fa --reads 1.fq --reads 2.fq --fastx --paired_out --out2 --other kept
seqtk mergepe kept_fwd.fq kept_rev.fq >final_answer/non_rrna.fastq
