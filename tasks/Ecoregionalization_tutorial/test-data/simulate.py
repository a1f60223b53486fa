"""Write the case `simulated`: a sea floor with patches of seven habitats, and records of invented taxa.

Three variables make the habitats. Three more vary as much, and matter to no taxon.
"""

from itertools import product
from math import dist
from random import Random

random = Random(1)
VARIABLES = {"depth": 300, "ice": 40, "temperature": 1, "salinity": 30, "mud": 20, "current": 5}  # the lower level
HABITATS = list(product((0, 1), repeat=3))[:7]  # deep, warm, muddy
LIKES = {
    "profunda": lambda deep, warm, muddy: deep,
    "litoralis": lambda deep, warm, muddy: not deep,
    "tepida": lambda deep, warm, muddy: warm,
    "limosa": lambda deep, warm, muddy: muddy,
}
# The places of the terms in a GBIF download, from 1.
COLUMNS = {"individualCount": 27, "decimalLatitude": 98, "decimalLongitude": 99, "phylum": 158, "class": 159}
COLUMNS |= {"order": 160, "family": 162, "genus": 166, "specificEpithet": 170}


def write(name, rows):
    with open(name, "w") as file:
        for row in rows:
            print(*row, sep="\t", file=file)


def record(values):
    placed = dict(zip(COLUMNS.values(), values, strict=True))
    return [placed.get(place, "") for place in range(1, 171)]


def sighting(site, epithet):
    return [random.randint(1, 9), site[1], site[0], "Fictozoa", "Fictia", "Fictales", "Fictidae", "Fictus", epithet]


cells = [(round(140.05 + x / 10, 2), round(-66.05 - y / 10, 2)) for x in range(15) for y in range(14)]
patches = dict(zip(random.sample(cells, 35), HABITATS * 5, strict=True))
habitat = {cell: patches[min(patches, key=lambda centre: dist(cell, centre))] for cell in cells}
grid = [["long", "lat", *VARIABLES]]
for cell in cells:
    levels = [level for each in habitat[cell] for level in (each, random.randrange(2))]
    values = (low * (1 + level + random.uniform(0, 0.2)) for low, level in zip(VARIABLES.values(), levels, strict=True))
    grid.append([*cell, *(f"{value:.3f}" for value in values)])
write("grid.tsv", grid)

records = []
for cell in random.sample(cells, 150):
    # No position ends in 0, so every program writes it alike.
    site = [round(each + random.choice([-1, 1]) * random.choice([3, 7, 12, 16, 21]) / 1000, 3) for each in cell]
    for epithet, likes in LIKES.items():
        if bool(likes(*habitat[cell])) != (random.random() < 0.02):
            records.append(sighting(site, epithet))
        elif random.random() < 0.3:  # a record that must be dropped
            records.append(sighting(site, epithet))
            records[-1][random.randrange(4)] = ""
records.append(sighting(site, "rara"))
random.shuffle(records)
write("occurrence.txt", [record(COLUMNS), *map(record, records)])
