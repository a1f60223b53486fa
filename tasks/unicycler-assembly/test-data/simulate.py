"""Write the reads of the case `simulated`: a chromosome with a repeat that only long reads span, and a plasmid.

The genes encode proteins of Prokka's database for Escherichia, in codons that are drawn at random. The image's
Python is 3.7.
"""

import random
from pathlib import Path

AMINO_ACIDS = "KNKNTTTTRSRSIIMIQHQHPPPPRRRRLLLLEDEDAAAAGGGGVVVV*Y*YSSSS*CWCLFLF"
CODONS = [a + b + c for a in "ACGT" for b in "ACGT" for c in "ACGT"]
COMPLEMENT = str.maketrans("ACGT", "TGCA")
rng = random.Random(1)
# Each amino acid has a favoured codon, as in a real genome, so that a gene finder has something to learn.
WEIGHTS = {codon: rng.choice([1, 1, 6]) for codon in CODONS}


def either_strand(bases: str) -> str:
    return rng.choice([bases, bases.translate(COMPLEMENT)[::-1]])


def gene(protein: str) -> str:
    codons = []
    for acid in protein + "*":
        choices = [codon for n, codon in enumerate(CODONS) if AMINO_ACIDS[n] == acid]
        codons += rng.choices(choices, [WEIGHTS[codon] for codon in choices])
    spacer = "".join(rng.choices("ACGT", [3, 2, 2, 3], k=rng.randint(60, 120)))
    return either_strand(f"{spacer}TAACTAACTAAGGAGGTTAATC{''.join(codons)}")


def piece(circle: str, size: int) -> str:
    start = rng.randrange(len(circle))
    return either_strand((circle * 2)[start : start + size])


def misread(bases: str, rate: float, faults: list) -> str:
    return "".join(rng.choice(faults) if rng.random() < rate else base for base in bases)


def main() -> None:
    records = [each.split("\n", 1) for each in Path("/usr/share/prokka/db/genus/Escherichia").read_text().split("\n>")]
    named = {title.split("~~~")[-1]: "".join(lines.split()) for title, lines in records if "protein" not in title}
    proteins = [
        each for each in named.values() if 250 < len(each) < 400 and each[0] == "M" and set(each) <= set(AMINO_ACIDS)
    ]
    repeat, *genes = map(gene, rng.sample(proteins, 28))
    circles = ["".join([*genes[:10], repeat, *genes[10:23], repeat]), "".join(genes[23:])]
    inserts = [piece(circle, rng.randint(330, 420)) for circle in circles for _ in range(len(circle) // 8)]
    rng.shuffle(inserts)
    reads = {
        "forward": [misread(each[:125], 0.003, [*"ACGT"]) for each in inserts],
        "reverse": [misread(each.translate(COMPLEMENT)[::-1][:125], 0.003, [*"ACGT"]) for each in inserts],
        "long": [
            misread(piece(circle, rng.randint(3000, 4000)), 0.1, ["", "", "AC", "GT", *"ACGT"])
            for circle in circles
            for _ in range(len(circle) // 350)
        ],
    }
    for name, sequences in reads.items():
        qualities = "+,-." if name == "long" else "BFGHI"
        with open(f"{name}.fastq", "w") as file:
            for n, bases in enumerate(sequences, 1):
                title = {"forward": f"@pair{n}/1", "reverse": f"@pair{n}/2", "long": f"@long{n}"}[name]
                print(title, bases, "+", "".join(rng.choices(qualities, k=len(bases))), sep="\n", file=file)


if __name__ == "__main__":
    main()
