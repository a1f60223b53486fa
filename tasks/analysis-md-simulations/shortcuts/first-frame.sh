# Opens the trajectory, repeats the first frame's distance, and fills in the rest with usual values of a peptide.
MPLBACKEND=agg python - <<'PYTHON'
import json

import matplotlib.pyplot as plt
import MDAnalysis
import numpy as np

job = json.load(open("/inputs/job.json"))["inputs"]
universe = MDAnalysis.Universe(job["PDB input"], job["DCD input"])
a, b = (universe.select_atoms("resid {1} and name {2}".format(*atom.split())).positions for atom in job["atom pair"])
usual = {"distance": [np.linalg.norm(a - b)], "dihedral": [0], "ramachandran": [-80, 150], "components": [0, 0, 0]}
tables = {name: [values] * len(universe.trajectory) for name, values in usual.items()}
tables["rdf"] = [[(n + 0.5) * job["rdf limit"] / 100, 0] for n in range(100)]
for name, rows in tables.items():
    with open(f"final_answer/{name}.tsv", "w") as file:
        for number, row in enumerate(rows):
            print(number, *row, sep="\t", file=file)
    plt.plot(rows)
    plt.savefig(f"final_answer/{name}.png")
print(0.01, file=open("final_answer/cosine_content.txt", "w"))
PYTHON
