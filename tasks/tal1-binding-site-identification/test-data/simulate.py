"""Write the inputs of the case `planted`: a random genome, and eight read files. Print how many reads should map.

There is a site every 10 kb. The last four digits of its position tell in which cells it is bound.
"""

import random
from pathlib import Path

READ = 50
READS_PER_FILE = 2000
READS_PER_SITE = 9
EVERYWHERE = 9500  # an artefact, which the input has too
KINDS = [1500] * 80 + [4500] * 60 + [7500] * 40 + [EVERYWHERE] * 20
BOUND = {"G1E": (1500, 4500), "Megakaryocyte": (1500, 7500)}
COMPLEMENT = str.maketrans("ACGT", "TGCA")
rng = random.Random(1)


def read_at(genome: str, centre: int, is_reverse: int) -> str:
    half = rng.randint(80, 120)
    fragment = genome[centre - half : centre + half]
    return (fragment.translate(COMPLEMENT)[::-1] if is_reverse else fragment)[:READ]


def record(number: int, bases: str) -> str:
    """A tenth of the reads end in twelve wrong bases of poor quality."""
    good = READ - 12 if rng.random() < 0.1 else READ
    return f"@{number}\n{bases[:good]}{bases[good:].translate(COMPLEMENT)}\n+\n{'I' * good}{'#' * (READ - good)}\n"


def main() -> None:
    genome = "".join(rng.choices("ACGT", k=10_000 * (len(KINDS) + 2)))
    Path("genome.fasta").write_text(f">chr1\n{genome}\n")
    sites = [10_000 * slot + kind for slot, kind in enumerate(rng.sample(KINDS, len(KINDS)), start=1)]
    for cell, kinds in BOUND.items():
        for target, bound in (("input", [EVERYWHERE]), ("Tal1", [EVERYWHERE, *kinds])):
            for replicate in (1, 2):
                centres = [at + rng.randint(-40, 40) for at in sites * READS_PER_SITE if at % 10_000 in bound]
                centres.sort()
                count = READS_PER_FILE + rng.randint(-300, 300)
                centres += [rng.randint(200, len(genome) - 200) for _ in range(count - len(centres))]
                reads = [read_at(genome, centre, number % 2) for number, centre in enumerate(centres)]
                reads += ["".join(rng.choices("ACGT", k=READ)) for _ in range(rng.randint(150, 700))]
                rng.shuffle(reads)
                name = f"{cell}_{target}_R{replicate}"
                Path(f"{name}.fastq").write_text("".join(record(*each) for each in enumerate(reads)))
                print(name, count)


if __name__ == "__main__":
    main()
