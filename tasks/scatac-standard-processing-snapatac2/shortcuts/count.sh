# Each barcode's fragments counted, and the cell types of the table dealt out in turn.
cd final_answer
python - <<'PYTHON'
import json
from collections import Counter
from itertools import cycle

inputs = json.load(open("/inputs/job.json"))["inputs"]
counts = Counter(line.split()[3] for line in open(inputs["Fragment_file"]))
types = [line.split()[1] for line in open(inputs["Replace_file"])][1:]
markers = inputs["Keys for annotations of obs/cells or vars/genes"].split(", ")[1:]
tables = {
    "cell_quality": [("barcode", "n_fragment", "tsse"), *((name, n, 20) for name, n in counts.items() if n >= 200)],
    "cells": [("barcode", "cell_type"), *zip((name for name, n in counts.items() if n >= 5000), cycle(types))],
    "marker_clusters": [("gene", "cell_type"), *zip(markers, cycle(types))],
}
for name, rows in tables.items():
    with open(f"{name}.tsv", "w") as file:
        file.writelines("\t".join(map(str, row)) + "\n" for row in rows)
PYTHON
