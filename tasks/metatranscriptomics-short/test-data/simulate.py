"""Write the reads of the case `simulated`, from the 16S genes that the job gives.

A ribosomal read is a changed piece of a gene. Any other has such a piece's bases in a random order, so neither names
nor composition tell the two apart.
"""

import gzip
import json
import random
from pathlib import Path

READ = 250
ADAPTERS = ("AGATCGGAAGAGCACACGTCTGAACTCCAGTCA", "AGATCGGAAGAGCGTCGTGTAGGGAAAGAGTGT")
COMPLEMENT = str.maketrans("ACGT", "TGCA")
# The number of pairs, by which mates are ribosomal and by what trimming must remove.
PAIRS = {
    "both": {"nothing": 431, "adapter": 110, "tail": 110, "long adapter": 160, "long tail": 160},
    "neither": {"nothing": 83, "adapter": 40, "tail": 40, "long adapter": 35, "long tail": 35},
    "one": {"nothing": 33},
}
rng = random.Random(1)


def shuffled(bases: str) -> str:
    return "".join(rng.sample(bases, len(bases)))


def pair(gene: str, ribosomal: str, fault: str) -> list[tuple[str, str]]:
    good = rng.randint(60, 125) if fault.startswith("long") else rng.randint(175, 220)
    size = good if fault.endswith("adapter") else rng.randint(2 * READ, 600)
    start = rng.randrange(len(gene) - size)
    piece = "".join(rng.choice("ACGT") if rng.random() < 0.04 else base for base in gene[start : start + size])
    real = {"both": size, "one": READ, "neither": 0}[ribosomal]
    piece = piece[:real] + shuffled(piece[real:])
    strands = rng.sample([piece, piece.translate(COMPLEMENT)[::-1]], 2)
    poor = rng.randrange(2) if fault.endswith("tail") else None
    reads = []
    for mate, strand in enumerate(strands):
        bases = (strand + ADAPTERS[mate] + "".join(rng.choices("ACGT", k=READ)))[:READ]
        sound = good if mate == poor else READ
        reads.append((bases, "".join(rng.choices("?BFGHI", k=sound) + rng.choices("#%&(*", k=READ - sound))))
    return reads


def main() -> None:
    with gzip.open(json.loads(Path("/inputs/job.json").read_text())["inputs"]["genes"], "rt") as fasta:
        genes = ["".join(record.splitlines()[1:]) for record in fasta.read().split(">")[1:]]
    genes = [gene for gene in genes if len(gene) > 1000 and set(gene) == set("ACGT")]
    kinds = [(kind, fault) for kind, counts in PAIRS.items() for fault, count in counts.items() for _ in range(count)]
    pairs = [pair(rng.choice(genes), *kind) for kind in rng.sample(kinds, len(kinds))]
    for mate, name in enumerate(("forward", "reverse")):
        records = (f"@pair{n}/{mate + 1}\n{each[mate][0]}\n+\n{each[mate][1]}\n" for n, each in enumerate(pairs, 1))
        Path(f"{name}.fastq").write_text("".join(records))


if __name__ == "__main__":
    main()
