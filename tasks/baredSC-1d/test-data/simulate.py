"""Counts of one gene in 2,000 cells, from a seed: Poisson draws from a mixture of two Gaussians."""

import math
from random import Random

random = Random(3)


def poisson(mean):
    count, time = 0, random.expovariate(1)
    while time < mean:
        count, time = count + 1, time + random.expovariate(1)
    return count


with open("counts.tsv", "w") as file:
    print("cell", "nCount_RNA", "Gene1", sep="\t", file=file)
    for cell in range(1, 2001):
        total, level = round(random.lognormvariate(10.6, 0.5)), -1
        mean, spread = (0.55, 0.25) if random.random() < 0.42 else (1.7, 0.3)
        while not 0 < level < 2.5:
            level = random.gauss(mean, spread)
        print(f"cell{cell}", total, poisson(total * math.expm1(level) / 10_000), sep="\t", file=file)
