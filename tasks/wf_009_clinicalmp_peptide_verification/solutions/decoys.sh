# Comet with flanking peaks and no isotope error, and the best decoy as the limit in place of an e-value.
set -euo pipefail
mkdir -p final_answer
sed 's/.*/>candidate_&\n&/' /inputs/Distinct_Peptides_for_PepQuery.tabular | cat /inputs/host_proteins.fasta - >proteins.fasta
comet -p || true
sed -E 's/^(peptide_mass_tolerance) =.*/\1 = 10/; s/^(output_txtfile|num_threads|decoy_search) =.*/\1 = 1/
    s/^(isotope_error|theoretical_fragment_ions) =.*/\1 = 0/' comet.params.new >comet.params
cat /inputs/Tandem*/*.mgf | grep -v ^SCANS= >all.mgf
comet -Dproteins.fasta all.mgf
python3 - >final_answer/verified_peptides.tsv <<'PYTHON'
import csv

best = [row for row in csv.DictReader(open("all.txt").readlines()[1:], delimiter="\t") if row["num"] == "1"]
limit = min(float(row["e-value"]) for row in best if row["protein"].startswith("DECOY_"))
accepted = {row["plain_peptide"] for row in best if float(row["e-value"]) < limit and "sp|" not in row["protein"]}
print("peptide\tprotein_id")
for name, column in (("SGPS", "Protein(s)"), ("MaxQuant", "Proteins")):
    for row in csv.DictReader(open(f"/inputs/{name}_peptide_report.tabular"), delimiter="\t"):
        if row["Sequence"] in accepted:
            print(row["Sequence"], row[column], sep="\t")
PYTHON
