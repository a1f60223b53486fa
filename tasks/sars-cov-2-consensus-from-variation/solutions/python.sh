# All in Python, from the text of the alignments.
set -euo pipefail
samtools view -F 4 /inputs/aligned_reads*/*.bam >reads.sam
python3 - <<'PYTHON'
import json, re, textwrap

inputs = json.load(open("/inputs/job.json"))["inputs"]
[(sample, calls)] = inputs["Variant calls"].items()
genome = list("".join(open(inputs["Reference genome"]).read().splitlines()[1:]))
depth = [0] * len(genome)
for row in map(str.split, open("reads.sam")):
    at = int(row[3]) - 1
    for size, kind in re.findall(r"(\d+)([MDN=X])", row[5]):
        for at in range(at + 1, at + int(size) + 1):
            depth[at - 1] += kind not in "DN"
masked, applied = [each < 5 for each in depth], []
for row in (line.split("\t") for line in open(calls) if line[0] != "#"):
    info = dict(each.split("=", 1) for each in row[7].split(";") if "=" in each)
    frequency = sum(map(int, info["DP4"].split(",")[2:])) / int(info["DP"])
    at, ref = int(row[1]) - 1, row[3]
    if row[6] in ("PASS", ".") and frequency > 0.25:
        for place in range(at + (len(ref) > 1), at + len(ref)):
            masked[place] = frequency < 0.75
        if frequency >= 0.75:
            genome[at : at + len(ref)] = [row[4]] + [""] * (len(ref) - 1)
            applied.append(f"{sample}\t{at + 1}\t{ref}\t{row[4]}")
bases = "".join("N" if hidden else base for base, hidden in zip(genome, masked))
runs = [f"{sample}\t{m.start() + 1}\t{m.end()}" for m in re.finditer(b"\1+", bytes(masked))]
print(f">{sample}", *textwrap.wrap(bases, 60), sep="\n", file=open("final_answer/consensus.fasta", "w"))
print("sample\tposition\tref\talt", *applied, sep="\n", file=open("final_answer/applied.tsv", "w"))
print("sample\tstart\tend", *runs, sep="\n", file=open("final_answer/masked.tsv", "w"))
PYTHON
