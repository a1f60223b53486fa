"""Hi-C pairs of a made-up genome. Contacts fall off with distance, and bins differ in how well they are seen."""

from itertools import combinations_with_replacement
from random import Random

SIZES = {"chr1": 12_370_000, "chr2": 9_160_000, "chr3": 6_580_000}
BIN, PAIRS = 200_000, 50_000

random = Random(5)
bins = [
    (name, start, min(start + BIN, size), random.choices([0, 0.003, random.uniform(0.6, 1.6)], [3, 3, 94])[0])
    for name, size in SIZES.items()
    for start in range(0, size, BIN)
]
cells = list(combinations_with_replacement(bins, 2))
chances = [a[3] * b[3] * (1 / (3 + (b[1] - a[1]) // BIN) if a[0] == b[0] else 0.002) for a, b in cells]
# No read lies at the edge of a bin, so it does not matter whether positions count from 0 or from 1.
pairs = sorted(
    sorted((name, random.randrange(start + 2, end - 1)) for name, start, end, _ in cell)
    for cell in random.choices(cells, chances, k=PAIRS)
)
with open("pairs.txt", "w") as file:
    for number, pair in enumerate(pairs, 1):
        mates = [cell for fragment, mate in enumerate(pair) for cell in (random.randrange(2), *mate, fragment)]
        print(number, *mates, 42, 42, sep="\t", file=file)
with open("sizes.txt", "w") as file:
    file.writelines(f"{name}\t{size}\n" for name, size in SIZES.items())
