"""Simulates HiFi reads of an animal whose mitochondrial genome is a changed copy of the human one."""

import gzip
import json
import random
from itertools import groupby
from pathlib import Path

chance = random.Random(7)


def bases(count: int) -> str:
    return "".join(chance.choices("ACGT", (31, 25, 19, 25), k=count))


def evolved(sequence: str, rate: float) -> str:
    """Of the changes, one in twenty is a short insertion or deletion."""

    def changed(base: str) -> str:
        if chance.random() < 0.05:
            return chance.choice(("", base + bases(chance.randint(1, 3))))
        return chance.choice("ACGT".replace(base, ""))

    return "".join(changed(base) if chance.random() < rate else base for base in sequence)


def sequenced(fragment: str) -> str:
    """As in HiFi reads, nearly all errors are in the length of a run of one base."""
    if chance.random() < 0.5:
        fragment = fragment[::-1].translate(str.maketrans("ACGT", "TGCA"))
    runs = ((base, len(list(run))) for base, run in groupby(evolved(fragment, 0.0001)))
    return "".join(base * (n + chance.choice((-1, 1)) if chance.random() < 0.012 * (n - 1) else n) for base, n in runs)


def fragments(circle: str, count: int, longest: int) -> list[str]:
    twice, starts = circle * 2, [chance.randrange(len(circle)) for _ in range(count)]
    return [twice[start : start + chance.randint(4_000, longest)] for start in starts]


with gzip.open(json.loads(Path("/inputs/job.json").read_text())["inputs"]["human"], "rt") as file:
    relative = "".join(line.strip() for line in file if line[0] != ">").upper()
Path("relative.fasta").write_text(f">relative\n{relative}\n")
own = evolved(relative[:5_700] + relative[5_900:16_100], 0.08) + bases(450) + evolved(relative[16_100:], 0.08)
nucleus = bases(300_000) + evolved(own[8_000:10_500], 0.04) + bases(300_000)
reads = [sequenced(each) for each in (*fragments(own, 100, 7_000), *fragments(nucleus, 300, 11_000))]
chance.shuffle(reads)
text = "".join(f">read_{number}\n{read}\n" for number, read in enumerate(reads, start=1))
Path("reads.fasta.gz").write_bytes(gzip.compress(text.encode(), compresslevel=1, mtime=0))
Path("truth.fasta").write_text(f">truth\n{own}\n")  # for the case's checks; it is no input
