"""Tumours and body fat, from a seed. Both are noisy, so a model's predictions are not the true values."""

import math
from random import Random

random = Random(20)
TUMOUR = {"thickness": 0.7, "cell_size": 1.0, "cell_shape": -0.6, "adhesion": 0.0, "nuclei": 0.9, "mitoses": -0.4}


def tumour():
    shared = random.gauss(0, 1)
    values = {name: 0.5 * shared + random.gauss(0, 0.9) for name in TUMOUR}
    grade = sum(weight * values[name] for name, weight in TUMOUR.items())
    return {name: f"{value:.3f}" for name, value in values.items()} | {"target": int(grade + random.gauss(0, 2) > 0.6)}


def man():
    size, age = random.gauss(0, 1), random.uniform(22, 80)
    height, abdomen = 178 + 3 * size + random.gauss(0, 6), 93 + 7 * size + random.gauss(0, 7)
    wrist = 18.2 + 0.5 * size + random.gauss(0, 0.7)
    fat = 24 + 8 * math.tanh((abdomen - 93) / 6) - 3 * abs(wrist - 18.2) + 4 * math.sin(age / 7) - 0.2 * (height - 178)
    values = {"age": age, "height": height, "abdomen": abdomen, "wrist": wrist, "target": fat + random.gauss(0, 4)}
    return {name: f"{max(value, 2):.2f}" for name, value in values.items()}


def write(name, rows, columns):
    with open(f"{name}.tsv", "w") as file:
        print(*columns, sep="\t", file=file)
        for row in rows:
            print(*(row[column] for column in columns), sep="\t", file=file)


for name, draw in {"tumours": tumour, "body_fat": man}.items():
    rows = [draw() for _ in range(760)]
    columns = list(rows[0])
    write(f"{name}_train", rows[:600], columns)
    write(f"{name}_test", rows[600:], columns[:-1])
    write(f"{name}_true", rows[600:], columns)
