"""Write the inputs of the case `simulated`: a made-up genome, its genes and a library's reads. Print the truth."""

import random
import re
from pathlib import Path

CONDITIONS = {"control": "CTCAGAAGTCCA", "condition": "GACGTCATAGTG"}
CONSTRUCTS = {"first": "GCTAG", "second": "CAGTC"}
TRANSPOSON = "ACAGGTTGGATGATAAGTCCCCGGTCTATATTGAGAGTAACTACATTT"
ADAPTER = "CGTTATGGCACGC"
ESSENTIAL_IN = ["both"] * 9 + ["control"] * 6 + ["condition"] * 7 + ["neither"] * 58
COMPLEMENT = str.maketrans("ACGT", "TGCA")
rng = random.Random(1)


def flank(genome: str, site: int, size: int) -> str:
    forward, reverse = genome[site + 2 - size : site + 2], genome[site : site + size].translate(COMPLEMENT)[::-1]
    return rng.choice([forward, reverse])


def is_like_a_barcode(bases: str) -> bool:
    """A search for barcodes anywhere in the read would cut such a flank, and one by position would not."""
    ends = tuple(code[-size:] for code in CONDITIONS.values() for size in range(3, 7))
    return bases.startswith(ends) or any(code in bases for code in CONSTRUCTS.values())


def gene_bases(size: int) -> str:
    """With the usual density of sites. The Gumbel method misses an empty gene that has far more."""
    while True:
        bases = "".join(rng.choices("ACGT", k=size))
        if abs(bases.count("TA") - size / 16) <= 2:
            return bases


def main() -> None:
    genes, rows, genome = [], ["##gff-version 3"], ""
    for number, kind in enumerate(rng.sample(ESSENTIAL_IN, len(ESSENTIAL_IN)), 1):
        genome += "".join(rng.choices("ACGT", k=rng.randint(40, 100)))
        start = len(genome) + 1
        genome += gene_bases(3 * rng.randint(180, 260))
        end = len(genome)
        tag, name = f"SIM_{number:04}", "".join(rng.choices("bdfklmnprstvz", k=3)) + rng.choice("ABCD")
        place, names = f"{start}\t{end}\t.\t{rng.choice('+-')}", f"Name={name};gene={name};locus_tag={tag}"
        rows.append(f"genome\t.\tgene\t{place}\t.\tID={tag};{names}")
        rows.append(f"genome\t.\tCDS\t{place}\t0\tID=cds{number};Parent={tag};{names};product=protein {name}")
        genes.append((start, end, kind))
        if kind != "neither":
            print(kind, tag, name)
    genome += "".join(rng.choices("ACGT", k=100))
    sites = [match.start() for match in re.finditer("TA", genome) if 30 < match.start() < end]
    reads = []
    for condition, barcode in CONDITIONS.items():
        lethal = [range(start - 2, end) for start, end, kind in genes if kind in ("both", condition)]
        hit = [site for site in sites if rng.random() < 0.7 and not any(site in gene for gene in lethal)]
        wanted = [(site, rng.randint(16, 17)) for site in hit for _ in range(2 + int(rng.expovariate(0.6)))]
        too_long = [(site, rng.randint(22, 28)) for site in rng.sample(hit, len(hit) // 10)]
        flanks = [(site, flank(genome, site, size)) for site, size in wanted + too_long]
        flanks = [(site, bases) for site, bases in flanks if not is_like_a_barcode(bases)]
        reads += [barcode + bases + TRANSPOSON + rng.choice([*CONSTRUCTS.values()]) + ADAPTER for _, bases in flanks]
        counted = [site + 1 for site, bases in flanks if len(bases) <= 17]
        print(condition, len(set(counted)), "sites", [(site, counted.count(site)) for site in counted[::3000]])
    rng.shuffle(reads)
    Path("reads.fastq").write_text("".join(f"@r{n}\n{read}\n+\n{'I' * len(read)}\n" for n, read in enumerate(reads, 1)))
    Path("genome.fasta").write_text(f">genome\n{genome}\n")
    Path("genes.gff3").write_text("\n".join(rows) + "\n")
    for file, codes in (("conditions.fasta", CONDITIONS), ("constructs.fasta", CONSTRUCTS)):
        Path(file).write_text("".join(f">{name}\n{code}\n" for name, code in codes.items()))


if __name__ == "__main__":
    main()
