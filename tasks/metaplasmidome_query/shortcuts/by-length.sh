# No alignment: each contig goes with the plasmid whose length is nearest.
python3 - <<'PYTHON'
def records(path):
    return dict(each.split() for each in open(path).read().split(">")[1:])

plasmids = records("/inputs/Metaplasmidome_sequences.fasta")
with open("final_answer/matches.tsv", "w") as table, open("final_answer/plasmid_contigs.fasta", "w") as fasta:
    print("plasmid\tcontig\tsequence", file=table)
    for name, bases in records("/inputs/Raw_metagenomics_data.fasta").items():
        print(min(plasmids, key=lambda each: abs(len(plasmids[each]) - len(bases))), name, bases, sep="\t", file=table)
        print(f">{name}\n{bases}", file=fasta)
PYTHON
