"""Write the inputs of the case `pieces`, from a genome in GFF3 that ends in FASTA. Print the hits that should be kept.

Runs of genes stand in for plasmids. A contig is a changed copy of one, or of a part, between random bases.
"""

import gzip
import json
import random
from pathlib import Path

COMPLEMENT = str.maketrans("ACGT", "TGCA")
# A twin is in the database twice, so its hit has no mapping quality. A foreign piece is not in it at all.
PIECES = ["whole"] * 14 + ["twice"] * 3 + ["part"] * 36 + ["twin"] * 12 + ["foreign"] * 15 + ["unseen"] * 15
rng = random.Random(1)


def pieces(path: str):
    """Each run of 4 to 12 genes: its bases, and its features in its own coordinates."""
    with gzip.open(path, "rt") as file:
        annotation, fasta = file.read().split("##FASTA\n")
    rows = [line.split("\t") for line in annotation.splitlines() if not line.startswith("#")]
    for record in fasta.split(">")[1:]:
        name, *lines = record.split()
        features = [row for row in rows if row[0] == name]
        genes = [row for row in features if row[2] == "CDS"]
        for at in range(0, len(genes) - 12, 14):
            start, end = int(genes[at][3]) - 1, int(genes[at + rng.randint(3, 11)][4])
            inside = [row for row in features if start < int(row[3]) and int(row[4]) <= end]
            moved = [[*row[1:3], int(row[3]) - start, int(row[4]) - start, *row[5:]] for row in inside]
            yield "".join(lines)[start:end], moved


def contig(bases: str, share: float) -> str:
    part = "".join(rng.choice("ACGT") if rng.random() < 0.002 else base for base in bases[: int(share * len(bases))])
    left, right = ("".join(rng.choices("ACGT", k=rng.randint(50, 4000))) for _ in range(2))
    return left + rng.choice([part, part.translate(COMPLEMENT)[::-1]]) + right


def write(name: str, rows: list, separator: str = "\t") -> None:
    Path(name).write_text("".join(separator.join(map(str, row)) + "\n" for row in rows))


def main() -> None:
    source = json.loads(Path("/inputs/job.json").read_text())["inputs"]["genome"]
    numbers = iter(rng.sample(range(1000, 10000), 1000))
    plasmids, contigs, features = [], [], []
    for kind, (bases, rows) in zip(PIECES, rng.sample(list(pieces(source)), len(PIECES)), strict=True):
        names = [f"plasmid_{next(numbers)}" for _ in range({"twin": 2, "foreign": 0}.get(kind, 1))]
        for name, tag in zip(names, ("BAC_", "TWN_"), strict=False):
            plasmids.append((f">{name}", bases))
            features += [[name, *row[:-1], row[-1].replace("BAC_", tag)] for row in rows]
        for _ in range({"twice": 2, "unseen": 0}.get(kind, 1)):
            share = rng.uniform(0.4, 0.7) if kind == "part" else rng.uniform(0.95, 1)
            contigs.append((f">contig_{next(numbers)}", contig(bases, share)))
            if kind in ("whole", "twice"):
                print(names[0], contigs[-1][0][1:], sum(row[1] == "CDS" for row in rows), "CDS")
    features.sort(key=lambda row: row[0])
    ids = [row[-1].split(";")[0].removeprefix("ID=") for row in features if row[2] == "CDS"]
    kos = [(name, rng.randrange(90000, 90300)) for name in ids if rng.random() < 0.6]
    families = [(name, rng.randrange(90000, 90300)) for name in ids if rng.random() < 0.7]
    write("plasmids.fasta", sorted(plasmids), "\n")
    write("contigs.fasta", sorted(contigs), "\n")
    write("genes.gff3", [["##gff-version 3"], *features])
    write("ko.tsv", [["*", name, f"K{n}", *"---", f"made-up orthologue {n}"] for name, n in kos])
    write("pfam.tsv", [[name, "-", f"Fam{n}", f"PF{n}.1", *"-" * 14, f"made-up family {n}"] for name, n in families])


if __name__ == "__main__":
    main()
