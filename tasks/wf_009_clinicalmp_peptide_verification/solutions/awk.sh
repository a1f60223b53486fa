# Comet with its default settings where the job has none, so with no decoys, and awk for the rest.
set -euo pipefail
mkdir -p final_answer
sed 's/.*/>candidate_&\n&/' /inputs/Distinct_Peptides_for_PepQuery.tabular >candidates.fasta
awk 1 /inputs/host_proteins.fasta candidates.fasta >proteins.fasta
comet -p || true
sed -E 's/^(peptide_mass_tolerance) =.*/\1 = 10/; s/^(output_txtfile|num_threads) =.*/\1 = 1/' comet.params.new >comet.params
for number in 1 2; do
    comet -Dproteins.fasta -Nfound_$number /inputs/Tandem*/fraction_$number.mgf
done
awk -F '\t' 'FNR == 2 { for (i = 1; i <= NF; i++) at[$i] = i }
    FNR > 2 && $at["num"] == 1 && $at["e-value"] <= 0.01 && $at["protein"] !~ /sp\|/ { print $at["plain_peptide"] }' \
    found_?.txt >accepted.txt
awk -F '\t' 'BEGIN { print "peptide\tprotein_id" } NR == FNR { accepted[$1]; next }
    { peptide = NF == 3 ? $3 : $1 } peptide in accepted { for (n = split($2, ids, /[;,] ?/); n; n--) print peptide "\t" ids[n] }' \
    accepted.txt /inputs/*_peptide_report.tabular >final_answer/verified_peptides.tsv
