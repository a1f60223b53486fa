"""Write the eight read files of the case `planted` to the current folder: simulate.py NC_008253.fna.gz

There is a site every 20 kb, but for repeats. The last four digits of its position tell in which cells it is bound.
"""

import gzip
import random
import sys
from pathlib import Path

READ = 36
READS_PER_FILE = 2000
READS_PER_SITE = 9
KINDS = [1500] * 80 + [4500] * 60 + [7500] * 40
BOUND = {"G1E": (1500, 4500), "Megakaryocyte": (1500, 7500)}
COMPLEMENT = str.maketrans("ACGT", "TGCA")


def reverse(bases: str) -> str:
    return bases.translate(COMPLEMENT)[::-1]


def record(rng: random.Random, genome: str, number: int, centre: int) -> str:
    """One end of a fragment. A tenth of the reads end in six wrong bases, and map only once those are trimmed."""
    half = rng.randint(80, 120)
    fragment = genome[centre - half : centre + half]
    bases = (reverse(fragment) if number % 2 else fragment)[:READ]
    poor = 6 if rng.random() < 0.1 else 0
    good = READ - poor
    return f"@{number}\n{bases[:good]}{bases[good:].translate(COMPLEMENT)}\n+\n{'I' * good}{'#' * poor}\n"


def main() -> None:
    rng = random.Random(1)
    with gzip.open(sys.argv[1], "rt") as fasta:
        genome = "".join(line.strip() for line in fasta if not line.startswith(">"))
    strands = genome + reverse(genome)
    slots = iter(range(20_000, len(genome), 20_000))
    sites = []
    for kind in rng.sample(KINDS, len(KINDS)):
        candidates = (slot + kind for slot in slots)
        sites.append(
            next(at for at in candidates if all(strands.count(genome[at + n : at + n + 24]) == 1 for n in (-100, 80)))
        )
    for cell, kinds in BOUND.items():
        for target in ("input", "Tal1"):
            bound = [site for site in sites if target == "Tal1" and site % 10_000 in kinds]
            for replicate in (1, 2):
                centres = [site + rng.randint(-40, 40) for site in bound for _ in range(READS_PER_SITE)]
                centres += [rng.randint(200, len(genome) - 200) for _ in range(READS_PER_FILE - len(centres))]
                text = "".join(record(rng, genome, number, centre) for number, centre in enumerate(centres))
                Path(f"{cell}_{target}_R{replicate}.fastq.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
