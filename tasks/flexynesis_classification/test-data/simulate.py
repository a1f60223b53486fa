"""Tumours of four subtypes, from a seed. Ten features mark each, and the others follow unrelated programmes."""

from random import Random

random = Random(1)
SUBTYPES = ["Basal", "Her2", "LumA", "LumB"]
LAYERS = {"gex": [f"G{n:02}" for n in range(1, 41)], "cna": [f"C{n:02}" for n in range(1, 21)]}
FEATURES = [name for names in LAYERS.values() for name in names]
MARKS = dict(zip(random.sample(LAYERS["gex"], 28) + random.sample(LAYERS["cna"], 12), SUBTYPES * 10, strict=True))
SHAPES = {name: (random.uniform(4, 9), random.uniform(0.3, 1.5), random.randrange(3)) for name in FEATURES}


def write(name, header, rows):
    with open(f"{name}.tsv", "w") as file:
        for row in (header, *rows):
            print(*(f"{cell:.3f}" if isinstance(cell, float) else cell for cell in row), sep="\t", file=file)


def tumour(subtype):
    programmes, values = [random.gauss(0, 1) for _ in range(3)], {}
    for name, (level, scale, programme) in SHAPES.items():
        if name in MARKS:
            value = 4 * (MARKS[name] == subtype) + random.gauss(0, 1)
        else:
            value = 1.6 * programmes[programme] + random.gauss(0, 1)
        values[name] = level + scale * value
    return values


# Some subtypes are recorded wrongly, and most of the test's not at all.
for split, count, recorded in (("train", 200, 196), ("test", 100, 28)):
    subtypes = SUBTYPES * (count // 4)
    labels = [random.choice(SUBTYPES) if random.random() < 0.08 else each for each in subtypes[:recorded]]
    drawn = list(zip(map(tumour, subtypes), labels + ["NA"] * (count - recorded), strict=True))
    random.shuffle(drawn)
    ids = [f"{split}_{n:03}" for n in range(1, count + 1)]
    write(f"{split}_clin", ["ID", "CLAUDIN_SUBTYPE"], zip(ids, (label for _, label in drawn), strict=True))
    for layer, names in LAYERS.items():
        write(f"{split}_{layer}", ["gene", *ids], ([name, *(values[name] for values, _ in drawn)] for name in names))
