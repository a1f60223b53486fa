"""Write the inputs of the case `planted`: eight BAM files, and raw reads with their genome.

There is a site every 10 kb. The last four digits of its position tell what binds there.
"""

import random
from pathlib import Path

import pysam

LENGTH = 340_000
READ = 50
BACKGROUND_PAIRS = 300
PAIRS_PER_SITE = 30
EVERYWHERE = 2500  # an artefact, which the input has too
KINDS = [1500] * 9 + [3500] * 4 + [5500] * 7 + [7500] * 5 + [9500] * 3 + [EVERYWHERE] * 4
BOUND = {"input": [], "H3K4me3": [1500, 3500], "CTCF": [3500, 5500], "H3K27me3": [7500]}
BOUND_IN_REPLICATE_2 = {"CTCF": [9500]}
RAW_PAIRS = ["sound"] * 400 + ["poor end"] * 130 + ["foreign"] * 170 + ["too short"] * 87
COMPLEMENT = str.maketrans("ACGT", "TGCA")
rng = random.Random(1)


def mates(number: int, centre: int):
    """Each read's position and SAM line. The reads have no bases, which no step looks at."""
    size = rng.randint(150, 250)
    left = centre - size // 2
    right = left + size - READ
    yield left, f"{number}\t99\tchrX\t{left}\t42\t{READ}M\t=\t{right}\t{size}\t*\t*"
    yield right, f"{number}\t147\tchrX\t{right}\t42\t{READ}M\t=\t{left}\t{-size}\t*\t*"


def write_alignments() -> None:
    sites = [10_000 * slot + kind for slot, kind in enumerate(rng.sample(KINDS, len(KINDS)), start=1)]
    header = pysam.AlignmentHeader.from_text(f"@HD\tVN:1.6\tSO:coordinate\n@SQ\tSN:chrX\tLN:{LENGTH}\n")
    for replicate in (1, 2):
        for target, kinds in BOUND.items():
            bound = [EVERYWHERE, *kinds, *(BOUND_IN_REPLICATE_2.get(target, []) if replicate == 2 else [])]
            centres = [rng.randint(200, LENGTH - 200) for _ in range(BACKGROUND_PAIRS)]
            for site in sites:
                if site % 10_000 in bound:
                    centres += [site + rng.randint(-100, 100) for _ in range(PAIRS_PER_SITE)]
            reads = [read for number, centre in enumerate(sorted(centres)) for read in mates(number, centre)]
            with pysam.AlignmentFile(f"{target}_rep{replicate}.bam", "wb", header=header) as bam:
                for _, line in sorted(reads):
                    bam.write(pysam.AlignedSegment.fromstring(line, header))


def write_raw_reads() -> None:
    genome, foreign = ("".join(rng.choices("ACGT", [31, 19, 19, 31], k=20_000)) for _ in range(2))
    Path("genome.fasta").write_text(f">chrX\n{genome}\n")
    files = ["", ""]
    for number, kind in enumerate(rng.sample(RAW_PAIRS, len(RAW_PAIRS))):
        start = rng.randrange(len(genome) - 300)
        piece = (foreign if kind == "foreign" else genome)[start : start + rng.randint(150, 300)]
        poor = rng.randrange(2)
        for mate, bases in enumerate(rng.sample([piece, piece.translate(COMPLEMENT)[::-1]], 2)):
            good = {"poor end": 38, "too short": 8}.get(kind, READ) if mate == poor else READ
            read = bases[:good] + bases[good:READ].translate(COMPLEMENT)
            files[mate] += f"@pair{number}\n{read}\n+\n{'I' * good}{'#' * (READ - good)}\n"
    Path("forward.fastq").write_text(files[0])
    Path("reverse.fastq").write_text(files[1])


if __name__ == "__main__":
    write_alignments()
    write_raw_reads()
