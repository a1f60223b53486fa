"""Write the eight BAM files of the case `planted` to the current folder. Needs pysam.

There is a site every 20 kb. The last four digits of its position tell what binds there.
"""

import random

import pysam

LENGTH = 1_200_000
READ = 50
BACKGROUND_PAIRS = 1000
PAIRS_PER_SITE = 30
KINDS = [1500] * 20 + [3500] * 6 + [5500] * 18 + [7500] * 10 + [9500] * 4
BOUND = {
    "input": [],
    "H3K4me3": [1500, 3500],
    "CTCF": [3500, 5500],
    "H3K27me3": [7500],
}
BOUND_IN_REPLICATE_2 = {"CTCF": [9500]}


def mates(rng: random.Random, number: int, centre: int) -> list[tuple[int, str]]:
    """Each read's position and SAM line. The reads have no bases, which no step looks at."""
    size = rng.randint(150, 250)
    left = centre - size // 2
    right = left + size - READ
    return [
        (left, f"{number}\t99\tchrX\t{left}\t42\t{READ}M\t=\t{right}\t{size}\t*\t*"),
        (right, f"{number}\t147\tchrX\t{right}\t42\t{READ}M\t=\t{left}\t{-size}\t*\t*"),
    ]


def main() -> None:
    rng = random.Random(1)
    sites = [20_000 * slot + kind for slot, kind in enumerate(rng.sample(KINDS, len(KINDS)), start=1)]
    header = pysam.AlignmentHeader.from_text(f"@HD\tVN:1.6\tSO:coordinate\n@SQ\tSN:chrX\tLN:{LENGTH}\n")
    for replicate in (1, 2):
        for target, kinds in BOUND.items():
            bound = kinds + (BOUND_IN_REPLICATE_2.get(target, []) if replicate == 2 else [])
            centres = [rng.randint(200, LENGTH - 200) for _ in range(BACKGROUND_PAIRS)]
            for site in sites:
                if site % 10_000 in bound:
                    centres += [site + rng.randint(-100, 100) for _ in range(PAIRS_PER_SITE)]
            reads = [read for number, centre in enumerate(sorted(centres)) for read in mates(rng, number, centre)]
            with pysam.AlignmentFile(f"{target}_rep{replicate}.bam", "wb", header=header) as bam:
                for _, line in sorted(reads):
                    bam.write(pysam.AlignedSegment.fromstring(line, header))


if __name__ == "__main__":
    main()
