"""Joins the mates where they overlap, and counts the sequences that are seen often enough. It corrects nothing."""

import json
import sys
from collections import Counter
from pathlib import Path

counts = {}
for sample, files in json.loads(Path("/inputs/job.json").read_text())["inputs"]["Paired input data"].items():
    counts[sample] = Counter()
    mates = (Path(files[mate]).read_text().splitlines()[1::4] for mate in ("forward", "reverse"))
    for forward, reverse in zip(*mates, strict=True):
        end = reverse[:160].translate(str.maketrans("ACGT", "TGCA"))[::-1]
        if (at := forward.find(end[:12])) >= 0:
            counts[sample][forward[:at] + end] += 1
print("sequence", *counts, sep="\t")
for sequence, total in sum(counts.values(), Counter()).items():
    if total >= int(sys.argv[1]):
        print(sequence, *(each[sequence] for each in counts.values()), sep="\t")
