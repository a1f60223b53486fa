# Comet, and no script: cat joins the proteins, and grep and sed do the rest.
set -euo pipefail
mkdir -p final_answer
sed 's/.*/>candidate_&\n&/' /inputs/Distinct_Peptides_for_PepQuery.tabular | cat /inputs/host_proteins.fasta - >proteins.fasta
comet -p || true
sed -E 's/^(peptide_mass_tolerance) =.*/\1 = 10/; s/^(output_txtfile|num_threads|num_output_lines) =.*/\1 = 1/' comet.params.new >comet.params
for number in 1 2; do
    comet -Dproteins.fasta -Nfound_$number /inputs/Tandem*/fraction_$number.mgf
done
cut -f 6,12,16 found_?.txt | grep -P '^\S+E-(0[3-9]|[1-9]\d)\t' | grep -vF 'sp|' | cut -f 2 >accepted.txt
{
    printf 'peptide\tprotein_id\n'
    grep -hwFf accepted.txt /inputs/*_peptide_report.tabular | sed -E 's/^[0-9]+\t(.*)\t(.*)/\2\t\1/'
} >final_answer/verified_peptides.tsv
