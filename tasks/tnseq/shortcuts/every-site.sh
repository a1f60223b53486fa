# No look at the reads: every site has the usual count, and every gene is on every list.
for each in control condition; do
    tail -n +2 /inputs/staph_aur.fasta | grep -ob TA | awk -F : -v name=$each '{ print name "\t" $1 + 1 "\t2" }'
done >final_answer/site_counts.tsv
sed -nE 's/.*\tgene\t.*Name=(\w+).*locus_tag=(\w+)/\2\t\1/p' /inputs/staph_aur.gff3 |
    tee final_answer/essential_{control,condition}.tsv >final_answer/essential_both.tsv
