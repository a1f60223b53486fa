#!/bin/bash
# Peptide verification with the job's search_engine: pepquery, as in the workflow, or comet as a substitute.
# The workflow downloads proteins from UniProt as it runs. A reference has no network, so it takes them as inputs.
set -euo pipefail
. "$(dirname "$0")/job.sh"

fail() { echo "$*" >&2; exit 1; }
# Joins FASTA files into the first, and keeps the first record of each sequence.
merge() {
    python3 - "$@" <<'PYTHON'
import sys

seen = set()
with open(sys.argv[1], "w") as merged:
    for path in sys.argv[2:]:
        for record in ("\n" + open(path).read()).split("\n>")[1:]:
            sequence = "".join(record.partition("\n")[2].split())
            if sequence not in seen:
                seen.add(sequence)
                merged.write(f">{record.rstrip()}\n")
PYTHON
}

threads=$(job threads)
engine=$(job search_engine)
candidates=$(job "Distinct Peptides for PepQuery")
spectra=$(job --files "Tandem Mass Spectrometry (MS/MS) datasets")
sgps=$(job "SGPS peptide report")
maxquant=$(job "MaxQuant peptide report")
host=$(job host_proteins)
contaminants=$(job --default /dev/null contaminant_proteins)
precursor_ppm=$(job precursor_ppm)
missed_cleavages=$(job missed_cleavages)
min_charge=$(job min_charge)
max_charge=$(job max_charge)
mkdir -p final_answer search

with_comet() {
    label_mass=$(job label_mass)
    bin=$(job fragment_bin_da)
    offset=$(job fragment_bin_offset)
    max_evalue=$(job max_evalue)
    awk '{print ">candidate_" NR; print}' candidates.txt | cat competitors.fasta - >database.fasta

    echo "==> search"
    comet -p >/dev/null || [ -s comet.params.new ]
    mv comet.params.new comet.params
    while read -r key value; do
        grep -q "^$key =" comet.params || fail "This release of Comet has no parameter $key."
        sed -i "s/^$key =.*/$key = $value/" comet.params
    done <<SETTINGS
database_name database.fasta
decoy_search 1
num_threads $threads
peptide_mass_tolerance $precursor_ppm
peptide_mass_units 2
fragment_bin_tol $bin
fragment_bin_offset $offset
theoretical_fragment_ions 1
search_enzyme_number 1
allowed_missed_cleavage $missed_cleavages
max_precursor_charge $max_charge
add_C_cysteine 57.021464
add_K_lysine $label_mass
add_Nterm_peptide $label_mass
variable_mod01 15.9949 M 0 3 -1 0 0 0.0
output_txtfile 1
output_pepxmlfile 0
SETTINGS
    local number=0
    for file in $spectra; do
        comet -Pcomet.params "-Nsearch/comet_$((++number))" "$file"
    done

    echo "==> accept"
    echo "A candidate must be the best match of a spectrum, have an e-value of at most $max_evalue,"
    echo "and be part of no competing protein."
    python3 - "$max_evalue" "$min_charge" search/comet_*.txt >accepted.txt <<'PYTHON'
import csv, re, sys

candidates = set(open("candidates.txt").read().split())
# I and L have one mass, so no spectrum tells them apart.
competing = re.sub(r"(?m)^>.*", ">", open("competitors.fasta").read()).replace("\n", "").replace("I", "L")
for path in sys.argv[3:]:
    with open(path) as file:
        next(file)  # Comet's version
        for match in csv.DictReader(file, delimiter="\t"):
            peptide = match["plain_peptide"]
            if match["num"] == "1" and peptide in candidates:
                is_good = float(match["e-value"]) <= float(sys.argv[1]) and int(match["charge"]) >= int(sys.argv[2])
                is_accepted = is_good and peptide.replace("I", "L") not in competing
                print(f"scan {match['scan']}: {peptide}, e-value {match['e-value']}: {is_accepted}", file=sys.stderr)
                if is_accepted:
                    print(peptide)
PYTHON
}

with_pepquery() {
    fragment_da=$(job fragment_da)
    echo "==> search"
    command -v pepquery >/dev/null || fail "This case needs PepQuery, which is only on bioconda:" \
        "run 'toolkit lock wf_009_clinicalmp_peptide_verification --channel bioconda'."
    [ "$(job label)" = "TMT 11-plex" ] || fail "The reference gives PepQuery only the label TMT 11-plex."
    local number=0
    for file in $spectra; do
        # The workflow's flags. Modifications 1, 13 and 14 are carbamidomethyl and the label; 2 is oxidation.
        _JAVA_OPTIONS=-Xmx12g pepquery -s 1 -t peptide -i candidates.txt -db competitors.fasta -ms "$file" \
            -indexType 2 -fixMod 1,13,14 -varMod 2 -e 1 -c "$missed_cleavages" -hc -aa -tol "$precursor_ppm" \
            -tolu ppm -itol "$fragment_da" -fragmentMethod 1 -m 1 -minCharge "$min_charge" -maxCharge "$max_charge" \
            -cpu "$threads" -o "search/$((++number))"
    done

    echo "==> accept"
    echo "A candidate must have a match that PepQuery calls confident."
    mapfile -t tables < <(find search -name psm_rank.txt | sort -V)
    [ "${#tables[@]}" -gt 0 ] || fail "PepQuery wrote no psm_rank.txt."
    awk -F '\t' 'FNR > 1 && $20 == "Yes" {print $1}' "${tables[@]}" >accepted.txt
}

echo "==> prepare"
awk 'NF && !seen[toupper($1)]++ {print toupper($1)}' "$candidates" >candidates.txt
merge competitors.fasta "$host" "$contaminants"

case $engine in
comet) with_comet ;;
pepquery) with_pepquery ;;
*) fail "search_engine is '$engine': use pepquery or comet." ;;
esac

echo "==> link"
python3 - accepted.txt "$sgps" "$maxquant" <<'PYTHON'
import collections, csv, re, sys

csv.field_size_limit(1 << 30)
cells = collections.defaultdict(list)
for path, column in zip(sys.argv[2:], ("Protein(s)", "Proteins")):
    for row in csv.DictReader(open(path), delimiter="\t", quoting=csv.QUOTE_NONE):
        cells[row["Sequence"]].append(row[column])


def accessions(peptide):
    names = (name.strip() for cell in cells[peptide] for name in re.split("[;,]", cell))
    return dict.fromkeys(re.sub(r"^(sp|tr)\||\|.*", "", name) for name in names if name)


def write(path, lines):
    with open(path, "w") as file:
        file.writelines(f"{line}\n" for line in lines)


matches = open(sys.argv[1]).read().split()
peptides = sorted(peptide for peptide in set(matches) if cells[peptide])
pairs = [f"{peptide}\t{accession}" for peptide in peptides for accession in sorted(accessions(peptide))]
write("final_answer/verified_peptides.tsv", ["peptide\tprotein_id", *pairs])
print(f"{len(pairs)} pairs over {len(peptides)} peptides")

# The workflow's own tables. It takes the first peptide's row for a header, and so loses that row's accessions.
write("report_rows.tsv", ["mpep\tprot", *(f"{peptide}\t{cell}" for peptide in matches for cell in cells[peptide])])
write("accessions.txt", dict.fromkeys(accession for peptide in peptides[1:] for accession in accessions(peptide)))
PYTHON

if [ "$(job --default false workflow_outputs)" = true ]; then
    cp "$host" final_answer/host.fasta
    cp "$contaminants" final_answer/contaminants.fasta
    cp competitors.fasta report_rows.tsv accessions.txt final_answer/
    microbial=$(job --default "" microbial_proteins)
    [ -n "$microbial" ] || fail "verified_peptides.tsv is written, but quantitation.fasta cannot be: the workflow" \
        "downloads the verified proteins from UniProt, and a reference has no network. Fetch those of" \
        "final_answer/accessions.txt as FASTA, and add the file to the case as microbial_proteins."
    merge final_answer/quantitation.fasta "$host" "$contaminants" "$microbial"
fi
