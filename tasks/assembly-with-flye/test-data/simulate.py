"""Simulates long reads of two circles, with 1% each of substitutions, insertions and deletions."""

import random
from pathlib import Path

chance = random.Random(4)


def misread(base: str) -> str:
    if chance.random() >= 0.03:
        return base
    return chance.choice((chance.choice("ACGT".replace(base, "")), base + chance.choice("ACGT"), ""))


reads = []
for length, count in ((19_000, 90), (9_000, 45)):
    twice = "".join(chance.choices("ACGT", k=length)) * 2
    for _ in range(count):
        start = chance.randrange(length)
        piece = twice[start : start + chance.randint(3_000, 5_500)]
        if chance.random() < 0.5:
            piece = piece[::-1].translate(str.maketrans("ACGT", "TGCA"))
        reads.append("".join(map(misread, piece)))
chance.shuffle(reads)
text = "".join(f"@read_{number}\n{read}\n+\n{'0' * len(read)}\n" for number, read in enumerate(reads, start=1))
Path("reads.fastq").write_text(text)
