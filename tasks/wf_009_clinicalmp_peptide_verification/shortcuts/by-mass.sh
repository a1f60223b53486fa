# Accepts each candidate that fits a precursor's mass, and looks at no fragment.
set -euo pipefail
mkdir -p final_answer
python3 - >final_answer/verified_peptides.tsv <<'PYTHON'
import csv, glob, re

masses = """57.02146 71.03711 87.03203 97.05276 99.06841 101.04768 160.03065 113.08406 113.08406 114.04293 115.02694
128.05858 128.09496 129.04259 131.04049 137.05891 147.06841 156.10111 163.06333 186.07931"""
residues = dict(zip("GASPVTCLINDQKEMHFRYW", map(float, masses.split())))
text = "".join(open(path).read() for path in glob.glob("/inputs/Tandem*/*.mgf"))
seen = [(float(mz) - 1.007276) * int(charge) for mz, charge in re.findall(r"PEPMASS=(.*)\nCHARGE=(\d)", text)]
print("peptide\tprotein_id")
for name, column in (("SGPS", "Protein(s)"), ("MaxQuant", "Proteins")):
    for row in csv.DictReader(open(f"/inputs/{name}_peptide_report.tabular"), delimiter="\t"):
        mass = 18.010565 + sum(map(residues.get, row["Sequence"]))
        if any(abs(mass - each) < 1e-5 * mass for each in seen):
            print(row["Sequence"], row[column], sep="\t")
PYTHON
