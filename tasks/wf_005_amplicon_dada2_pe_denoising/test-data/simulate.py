"""Pairs of 250 bases from the V4 region, in four samples of a noisy run.

The sequences are real 16S genes with some bases changed, so that no database or model has them.
"""

import gzip
import json
import re
from pathlib import Path
from random import Random

random = Random(5)
COMPLEMENT = str.maketrans("ACGT", "TGCA")
V4 = re.compile("GTG[CT]CAGC[AC]GCCGCGGTAA([ACGT]{250,256})ATTAGA[AT]ACCC")


def other(base):
    return random.choice("ACGT".replace(base, ""))


def changed(sequence, times):
    places = random.sample(range(20, 230), times)
    return "".join(other(base) if at in places else base for at, base in enumerate(sequence))


def record(name, template, at_start, at_end):
    """The share of poor bases rises along the read. Each base is wrong as often as its quality says."""
    badness, bases, qualities = random.lognormvariate(0, 0.4), "", ""
    for at, base in enumerate(template[:250]):
        is_poor = random.random() < badness * (at_start + (at_end - at_start) * (at / 250) ** 3)
        quality = random.randint(7, 30) if is_poor else random.randint(31, 39)
        bases += other(base) if random.random() < 10 ** (-quality / 10) else base
        qualities += chr(33 + quality)
    return f"@{name}\n{bases}\n+\n{qualities}\n"


with gzip.open(json.loads(Path("/inputs/job.json").read_text())["inputs"]["genes"], "rt") as file:
    regions = sorted(set(V4.findall(file.read().replace("\n", ""))))
taxa = [changed(region, 4) for region in random.sample(regions, 24)]
strains = [changed(taxon, 2) for taxon in taxa[:6]]
chimeras = []
for _ in range(10):
    (left, right), cut = random.sample(taxa[:4], 2), random.randint(70, 180)
    chimeras.append(left[:cut] + right[cut:])
sequences = taxa + strains + chimeras
levels = [12] * 4 + [2] * 20 + [2] * 6 + [1] * 10

for sample, pairs in {"Cage1a": 1500, "Cage1b": 1100, "Cage2a": 1300, "Cage2b": 900}.items():
    weights = [level * random.lognormvariate(0, 0.3 if level > 2 else 0.7) for level in levels]
    with open(f"{sample}_1.fastq", "w") as forward, open(f"{sample}_2.fastq", "w") as reverse:
        for number, sequence in enumerate(random.choices(sequences, weights, k=pairs), 1):
            forward.write(record(f"{sample}.{number}", sequence, 0.05, 0.2))
            reverse.write(record(f"{sample}.{number}", sequence.translate(COMPLEMENT)[::-1], 0.08, 0.7))
