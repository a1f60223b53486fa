"""Three tables from a seed. Their groups are lopsided and lie askew, so that halving a table does not find them."""

import math
from random import Random

random = Random(4)


def write(name, header, rows):
    random.shuffle(rows)
    with open(f"{name}.csv", "w") as file:
        print(header, file=file)
        for row in rows:
            print(*(cell if isinstance(cell, str) else f"{cell:.4f}" for cell in row), sep=",", file=file)


def arc(count, centre, radius, start, end, noise):
    """Points lie more closely towards the start."""
    angles = (start + (end - start) * (n / count) ** 1.4 for n in range(count))
    return [
        (
            random.gauss(centre[0] + radius * math.cos(angle), noise),
            random.gauss(centre[1] + radius * math.sin(angle), noise),
        )
        for angle in angles
    ]


def strays(count, low, high):
    return [(random.uniform(low, high), random.uniform(low, high)) for _ in range(count)]


# Each species has two forms.
FORMS = [
    ("alba", 40, (5.0, 3.3, 2.0, 1.5)),
    ("alba", 20, (6.6, 4.0, 4.0, 3.4)),
    ("rubra", 35, (6.3, 2.6, 3.1, 1.0)),
    ("rubra", 18, (5.4, 4.3, 2.9, 3.5)),
    ("flava", 40, (5.0, 2.9, 4.0, 1.4)),
    ("flava", 12, (6.4, 3.0, 1.8, 2.1)),
]
flowers = [(*(random.gauss(mean, 0.22) for mean in means), name) for name, count, means in FORMS for _ in range(count)]
write("iris", "sepal_length,sepal_width,petal_length,petal_width,species", flowers)

rings = arc(130, (0, 0), 1.0, 0.3, 0.3 + math.tau, 0.05) + arc(45, (0.1, 0.1), 0.4, 1, 1 + math.tau, 0.05)
rings += arc(50, (1.35, -1.35), 0.45, 0, math.tau, 0.05)
write("circles", "x,y", rings + strays(15, -1.8, 1.8))

moons = arc(160, (0, 0), 1.5, 3.9, 0.4, 0.12) + arc(55, (1.2, -1.3), 1.0, 0.7, -2.2, 0.1)
write("moon", "x,y", moons + strays(15, -2.5, 2.5))
