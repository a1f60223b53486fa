"""Write the case `simulated`: cells of two lines in three phases, many of them poor, and many silent genes."""

from random import Random

random = Random(1)
GENES = [f"gene{n:04}" for n in range(1, 3001)]
EXPRESSED = random.sample(GENES, 640)
MITOCHONDRIAL = EXPRESSED[:13]
LEVEL = {gene: random.uniform(8, 60) for gene in EXPRESSED}
CHANGE = {"mutant": EXPRESSED[13:213], "S": EXPRESSED[213:300], "G2M": EXPRESSED[213:340]}
FAULTS = ["none"] * 66 + ["shallow"] * 18 + ["few genes"] * 18 + ["dying"] * 18


def counts(traits: list[str], fault: str) -> list[int]:
    depth = random.uniform(0.2, 0.3) if fault == "shallow" else random.uniform(0.8, 1.5)
    changed = {gene for trait in traits for gene in CHANGE.get(trait, ())}
    column = []
    for gene in GENES:
        if gene not in LEVEL:
            count = random.randint(1, 4) * (random.random() < (0.01 if fault == "few genes" else 0.15))
        else:
            level = LEVEL[gene] * depth * (3 if gene in changed else 1)
            count = round(level * (30 if fault == "dying" and gene in MITOCHONDRIAL else 1) * random.uniform(0.6, 1.4))
        column.append(count)
    return column


random.shuffle(FAULTS)
cells = {f"cell{n:03}": [random.choice(["mutant", "wild"]), random.choice(["G1", "S", "G2M"])] for n in range(1, 121)}
columns = [counts(traits, fault) for traits, fault in zip(cells.values(), FAULTS, strict=True)]
tables = {
    "counts": [["gene", *cells], *zip(GENES, *columns, strict=True)],
    "annotation": [["cell", "Line", "Phase"], *([cell, *traits] for cell, traits in cells.items())],
    "mitochondrial": [[gene] for gene in sorted(MITOCHONDRIAL)],
}
for name, rows in tables.items():
    with open(f"{name}.txt", "w") as file:
        for row in rows:
            print(*row, sep="\t", file=file)
