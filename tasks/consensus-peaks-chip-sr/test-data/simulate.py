"""Three single-end ChIP-seq replicates of unequal depth. Most sites are bound in only one of them."""

import subprocess
from random import Random

SIZES = {"chrA": 420_000, "chrB": 280_000}
DEPTHS = {"rep1": 1.7, "rep2": 1, "rep3": 1.3}
BOUND_IN = ["123"] * 3 + ["12", "13", "23"] * 8 + ["1", "2", "3"] * 36
READ = 36

random = Random(2)
places = [(name, at) for name, size in SIZES.items() for at in range(3000, size - 3000, 5000)]
sites = [
    (name, at + random.randrange(1500), numbers, random.randrange(60, 120))
    for (name, at), numbers in zip(random.sample(places, len(BOUND_IN)), BOUND_IN, strict=True)
]
for replicate, depth in DEPTHS.items():
    records, seen = [], set()
    for name, length in SIZES.items():
        middles = [random.randrange(200, length - 200) for _ in range(round(depth * length / 400))]
        for chrom, at, numbers, count in sites:
            if chrom == name and replicate[-1] in numbers:
                spread = random.randrange(15, 85)  # replicates differ in how wide a peak is
                middles += [at + round(spread * random.triangular(-3, 3)) for _ in range(round(depth * count))]
        for middle in middles:
            start, flag = random.choice([(middle - 100, 0), (middle + 100 - READ, 16)])
            if (name, start, flag) not in seen:
                seen.add((name, start, flag))
                records.append((name, start, len(seen), flag, "*", 0, 0))
    lines = ["@HD\tVN:1.6\tSO:coordinate", *(f"@SQ\tSN:{name}\tLN:{size}" for name, size in SIZES.items())]
    for name, start, number, flag, *mate in sorted(records):
        cells = [f"read{number}", flag, name, start + 1, 42, f"{READ}M", *mate]
        lines.append("\t".join([*map(str, cells), "".join(random.choices("ACGT", k=READ)), "F" * READ]))
    command = ["samtools", "view", "--no-PG", "-b", "-o", f"{replicate}.bam"]
    subprocess.run(command, input="\n".join(lines) + "\n", text=True, check=True)
with open("lengths.txt", "w") as file:
    file.writelines(f"{name}\t{size}\n" for name, size in SIZES.items())
