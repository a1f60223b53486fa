"""Cells of ten types, from a seed. Each layer tells only a part of a cell's type."""

from random import Random

random = Random(1)
# The RNA tells one of five lineages, and the surface proteins one of two states.
LAYERS = {"RNA": ([f"G{n:02}" for n in range(1, 51)], 5), "ADT": ([f"P{n:02}" for n in range(1, 31)], 2)}
MARKS = {name: random.sample([0, 1, 0, 1, 0][:kinds], kinds) for names, kinds in LAYERS.values() for name in names}
SHAPES = {name: (random.uniform(4, 9), random.uniform(0.5, 1.5)) for name in MARKS}


def write(name, header, rows):
    with open(f"{name}.tsv", "w") as file:
        for row in (header, *rows):
            print(*(f"{cell:.3f}" if isinstance(cell, float) else cell for cell in row), sep="\t", file=file)


def value(name, kind):
    level, scale = SHAPES[name]
    return level + scale * (3.5 * MARKS[name][kind] + random.gauss(0, 1))


for split, count in (("train", 90), ("test", 200)):
    types = random.sample(list(range(10)) * (count // 10), count)
    ids = [f"{split}_{n:03}" for n in range(1, count + 1)]
    # The known types are wrong for three cells in five, so they cannot pass for the clusters.
    known = [f"type_{random.randrange(10) if random.random() < 0.6 else each}" for each in types]
    write(f"{split}_clin", ["ID", "celltype_l2"], zip(ids, known, strict=True))
    for layer, (names, kinds) in LAYERS.items():
        write(
            f"{split}_{layer}",
            ["gene", *ids],
            ([name, *(value(name, each % kinds) for each in types)] for name in names),
        )
