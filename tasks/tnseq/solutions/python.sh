# The reads are cut by position, and their flanks are looked up exactly.
set -euo pipefail
python3 - /inputs/Tnseq-Tutorial-reads* >final_answer/site_counts.tsv <<'PYTHON'
import re
import sys
from collections import Counter

genome = "".join(open("/inputs/staph_aur.fasta").read().splitlines()[1:])
sites = {}
for at in (match.start() for match in re.finditer("TA", genome)):
    sites[genome[at - 14 : at + 2]] = sites[genome[at : at + 16].translate(str.maketrans("ACGT", "TGCA"))[::-1]] = at + 1
reads = open(sys.argv[1]).read()
for name, code in re.findall(r">(\w+)\n(\w+)", open("/inputs/condition_barcodes.fasta").read()):
    for site, count in Counter(map(sites.get, re.findall(f"\n{code}.?(.{{16}})ACAGGTTGGATG", reads))).items():
        print(name, site, count, sep="\t")
PYTHON
python3 /agent/runs.py
