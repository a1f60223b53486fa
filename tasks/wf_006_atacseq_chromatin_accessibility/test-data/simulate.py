"""Simulates a genome and ATAC-seq pairs of 50 bases.

60 sites are open. Others only look so to an analysis that skips a step: stacks of PCR duplicates, sites in a repeat,
sites on the mitochondrion, and piles of poor reads. A pair's name and place in the file tell nothing. The sites are
weak enough that a small share of the pairs cannot show them.
"""

import gzip
import random
from pathlib import Path

LENGTH, SPACING, SITES = 50, 3_000, 80
ADAPTERS = ("CTGTCTCTTATACACATCTCCGAGCCCACGAGAC", "CTGTCTCTTATACACATCTGACGCTGCCGACGA")
GOOD, POOR = (93, 5, 2), (10, 30, 60)  # the shares of Phred 37, 25 and 14
chance = random.Random(6)


def bases(count: int) -> str:
    return "".join(chance.choices("ACGT", (59, 41, 41, 59), k=count))


def other_strand(sequence: str) -> str:
    return sequence[::-1].translate(str.maketrans("ACGT", "TGCA"))


def fragment(sequence: str, middle: int) -> str:
    """Free of nucleosomes, or with one."""
    size = round(chance.triangular(36, 140, 60) if chance.random() < 0.7 else chance.triangular(160, 260))
    piece = sequence[middle - size // 2 : middle - size // 2 + size]
    return chance.choice((piece, other_strand(piece)))


def pile(sequence: str, middle: int, count: int) -> list[str]:
    width = chance.randint(100, 260)
    return [fragment(sequence, middle + round(chance.triangular(-width, width))) for _ in range(count)]


def sequenced(piece: str, adapter: str, shares: tuple[int, ...]) -> str:
    letters = (chance.choice("ACGT") if chance.random() < 0.003 else base for base in (piece + adapter)[:LENGTH])
    return "".join(letters) + "\n+\n" + "".join(chance.choices("F:/", shares, k=LENGTH))


genome = {"chr1": bases(SITES * SPACING), "chr2": bases(SITES * SPACING), "chrM": bases(16_000)}
sites = [(name, n * SPACING + chance.randint(800, 2_200)) for name in ("chr1", "chr2") for n in range(SITES)]
chance.shuffle(sites)
open_sites, stacks, repeats, copies, poor = sites[:60], sites[60:90], sites[90:105], sites[105:120], sites[120:125]
for (name, middle), (other, place) in zip(repeats, copies, strict=True):
    copy = genome[name][middle - 600 : middle + 600]
    genome[other] = genome[other][: place - 600] + copy + genome[other][place + 600 :]

pieces = []
for name, middle in (*open_sites, *repeats, *copies):
    pieces += pile(genome[name], middle, chance.randint(20, 32))
for middle in range(800, 15_500, 1_200):
    pieces += pile(genome["chrM"], middle, 60)
for name in ("chr1", "chr2"):
    pieces += [fragment(genome[name], chance.randrange(200, SITES * SPACING - 200)) for _ in range(3_000)]
pieces += chance.sample(pieces, 400)
for name, middle in stacks:
    pieces += [fragment(genome[name], middle)] * chance.randint(25, 45)
pairs = [(piece, GOOD) for piece in pieces]
pairs += [(piece, POOR) for name, middle in poor for piece in pile(genome[name], middle, 40)]
chance.shuffle(pairs)

with open("genome.fasta", "w") as out:
    for name, sequence in genome.items():
        print(f">{name}", *(sequence[at : at + 80] for at in range(0, len(sequence), 80)), sep="\n", file=out)
for name, strand, adapter in zip(("forward", "reverse"), (str, other_strand), ADAPTERS, strict=True):
    reads = (sequenced(strand(piece), adapter, shares) for piece, shares in pairs)
    text = "".join(f"@pair{number}\n{read}\n" for number, read in enumerate(reads, start=1))
    Path(f"{name}.fastq.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
Path("truth.tsv").write_text("".join(f"{name}\t{middle}\n" for name, middle in sorted(open_sites)))  # it is no input
