# MDAnalysis only reads the files. The geometry is NumPy's, and the components come from a singular value decomposition.
set -euo pipefail
MPLBACKEND=agg python - <<'PYTHON'
import json

import matplotlib.pyplot as plt
import MDAnalysis
import numpy as np

job = json.load(open("/inputs/job.json"))["inputs"]
universe = MDAnalysis.Universe(job["PDB input"], job["DCD input"])
xyz = np.array([step.positions.astype(float) for step in universe.trajectory])
volume = np.mean([step.volume for step in universe.trajectory])
places = {f"{atom.segid} {atom.resid} {atom.name}": atom.index for atom in universe.atoms}


def bonds(setting):
    return np.diff([xyz[:, places[atom]] for atom in job[setting]], axis=0)


def torsion(setting):
    a, b, c = bonds(setting)
    sine = np.linalg.norm(b, axis=1) * (a * np.cross(b, c)).sum(1)
    return np.degrees(np.arctan2(sine, (np.cross(a, b) * np.cross(b, c)).sum(1)))


def save(name, *columns):
    rows = np.column_stack([np.arange(len(columns[0])), *columns])
    np.savetxt(f"final_answer/{name}.tsv", rows, ["%d"] + ["%.6f"] * len(columns), "\t")
    plt.figure(figsize=(8, 4), dpi=150)
    plt.scatter(rows[:, -2], rows[:, -1], s=8)
    plt.savefig(f"final_answer/{name}.png")


distance = np.linalg.norm(bonds("atom pair")[0], axis=1)
save("distance", distance)
save("dihedral", torsion("dihedral atoms"))
save("ramachandran", torsion("phi atoms"), torsion("psi atoms"))
counts, edges = np.histogram(distance, 100, (0, job["rdf limit"]))
centres = edges[1:] - edges[1] / 2
save("rdf", centres, counts / len(xyz) / (4 * np.pi * centres**2 * edges[1]) * (volume or 1))

backbone = xyz[:, np.isin(universe.atoms.names, ["N", "CA", "C", "O"])].reshape(len(xyz), -1)
left, sizes, _ = np.linalg.svd(backbone - backbone.mean(0), full_matrices=False)
projections = (left * sizes * np.sign(left[0])).T[:3]
save("components", *projections)
first, wave = projections[0], np.cos(np.pi * (np.arange(len(xyz)) + 0.5) / len(xyz))
print(f"{2 / len(xyz) * (first @ wave) ** 2 / (first @ first):.6f}", file=open("final_answer/cosine_content.txt", "w"))
PYTHON
