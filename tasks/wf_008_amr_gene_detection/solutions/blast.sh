# BLAST, with the best match at each place and the codons read in Python. It looks at no RNA gene or promoter.
set -euo pipefail
mkdir -p final_answer
tar xf /inputs/resistance_databases.tar.gz --one-top-level=db
makeblastdb -in /inputs/Input_sequence_fasta.fasta -dbtype nucl -out genome
columns='6 qseqid sseqid sstart send pident length qlen bitscore qstart qseq sseq'
blastn -db genome -query db/resfinder/all.fsa -perc_identity 90 -outfmt "$columns" >genes.tsv
blastn -db genome -query db/pointfinder/escherichia_coli/escherichia_coli.fsa -perc_identity 90 -outfmt "$columns" >points.tsv
python - >final_answer/resistance_determinants.tsv <<'PYTHON'
from Bio.Seq import translate


def hits(path, least):
    rows = (line.split() for line in open(path))
    return sorted((row for row in rows if int(row[5]) >= least * int(row[6])), key=lambda row: -float(row[7]))


found, taken = set(), []
for name, contig, start, end, *_ in hits("genes.tsv", 0.6):
    start, end = sorted((int(start), int(end)))
    if not any(contig == other and min(end, right) - max(start, left) > 30 for other, left, right in taken):
        taken.append((contig, start, end))
        found.add(name.split("_")[0])
listed = [line.split("\t") for line in open("db/pointfinder/escherichia_coli/resistens-overview.txt") if line[0] != "#"]
for name, *_, start, ours, theirs in hits("points.tsv", 0.95):
    letters = "N" * (int(start) - 1) + "".join(base for own, base in zip(ours, theirs) if own != "-")
    for gene, _, number, codon, usual, resistant, *_ in (row for row in listed if row[0] == name.split("_")[0]):
        if len(codon) == 3 and (acid := translate(letters[3 * int(number) - 3 : 3 * int(number)])) in resistant.split(","):
            found.add(f"{gene} ({usual}{number}{acid})")
print("determinant", *sorted(found), sep="\n")
PYTHON
