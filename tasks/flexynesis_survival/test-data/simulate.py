"""Two risk groups, from a seed. Twenty features mark the group, and the others follow unrelated programmes."""

from random import Random

random = Random(1)
LAYERS = {"mut": [f"M{n:02}" for n in range(1, 31)], "cna": [f"C{n:02}" for n in range(1, 21)]}
FEATURES = [name for names in LAYERS.values() for name in names]
MARKS = dict(zip(random.sample(LAYERS["mut"], 12) + random.sample(LAYERS["cna"], 8), [4, -4] * 10, strict=True))
SHAPES = {name: (random.uniform(4, 9), random.uniform(0.3, 1.5), random.randrange(3)) for name in FEATURES}
CLINICAL = ["ID", "study", "age", "sex", "site", "grade", "months", "died"]


def write(name, header, rows):
    with open(f"{name}.tsv", "w") as file:
        for row in (header, *rows):
            print(*(f"{cell:.3f}" if isinstance(cell, float) else cell for cell in row), sep="\t", file=file)


def patient(is_high, is_followed):
    programmes, values = [random.gauss(0, 1) for _ in range(3)], {}
    for name, (level, scale, programme) in SHAPES.items():
        signal = MARKS[name] * is_high if name in MARKS else 1.3 * programmes[programme]
        values[name] = level + scale * (signal + random.gauss(0, 1))
    death, end = 0.1 + random.expovariate(1 / (4 if is_high else 60)), random.uniform(20, 200)
    others = [
        random.choice("AB"),
        random.randint(30, 80),
        random.choice("FM"),
        random.choice("LR"),
        random.randint(2, 4),
    ]
    return values, others + ([min(death, end), int(death < end)] if is_followed else ["NA", "NA"])


# Half of each split is at high risk. Most of the test patients have no follow-up.
for split, count, followed in (("train", 300, 300), ("test", 120, 26)):
    drawn = [patient(n % 2, n < followed) for n in range(count)]
    random.shuffle(drawn)
    ids = [f"{split}_{n:03}" for n in range(1, count + 1)]
    write(f"{split}_clin", CLINICAL, ([name, *row] for name, (_, row) in zip(ids, drawn, strict=True)))
    for layer, names in LAYERS.items():
        write(f"{split}_{layer}", ["gene", *ids], ([name, *(values[name] for values, _ in drawn)] for name in names))
