#!/bin/bash
# The five analyses of the GTN workflow "Analysis using MDAnalysis".
set -euo pipefail
mkdir -p final_answer

cat >analysis.py <<'PYTHON'
import json

import matplotlib

matplotlib.use("Agg")
import matplotlib.pyplot as plt
import MDAnalysis
import numpy as np
import seaborn
from MDAnalysis.analysis import pca, rdf
from MDAnalysis.lib.distances import calc_dihedrals

WORKFLOW = {
    "atom pair": ["PRO 212 OE2", "HET 3 C1"],
    "rdf limit": 5,
    "dihedral atoms": ["PRO 212 OE2", "HET 3 C1", "HET 3 C2", "HET 3 C3"],
    "phi atoms": ["HET 3 O5", "HET 3 C1", "HET 2 O4", "HET 2 C4"],
    "psi atoms": ["HET 3 C1", "HET 2 O4", "HET 2 C4", "HET 2 C3"],
}
job = {**WORKFLOW, **json.load(open("/inputs/job.json"))["inputs"]}
universe = MDAnalysis.Universe(job["PDB input"], job["DCD input"])
frames = np.arange(len(universe.trajectory))


def atoms(setting):
    found = [universe.select_atoms("segid {} and resid {} and name {}".format(*atom.split())) for atom in job[setting]]
    if any(len(group) != 1 for group in found):
        raise SystemExit(f"`{setting}` must name single atoms of the structure, and is {job[setting]}")
    return found


def torsion(setting):
    four = atoms(setting)
    return np.degrees([calc_dihedrals(*(atom.positions for atom in four))[0] for _ in universe.trajectory])


def table(name, *columns):
    formats = ["%d" if column.dtype.kind == "i" else "%.6f" for column in columns]
    np.savetxt(f"final_answer/{name}.tsv", np.column_stack(columns), fmt=formats, delimiter="\t")


def curve(name, x, y, x_label, y_label):
    figure, axes = plt.subplots()
    axes.plot(x, y)
    axes.set(xlabel=x_label, ylabel=y_label)
    figure.savefig(f"final_answer/{name}.png")


print("==> rdf")
norm = "rdf" if universe.trajectory.ts.volume else "density"  # g(r) needs the volume of a periodic box
distribution = rdf.InterRDF(*atoms("atom pair"), nbins=100, range=(0.0, float(job["rdf limit"])), norm=norm).run()
centres, values = distribution.results.bins, distribution.results.rdf
table("rdf", np.arange(100), centres, values)
curve("rdf", centres, values, "r (Å)", "g(r)")

print("==> cosine")
components = pca.PCA(universe, select="backbone")
components.run()
projections = components.transform(universe.select_atoms("backbone"), n_components=3)
table("components", frames, *(projections * np.sign(projections[0])).T)
with open("final_answer/cosine_content.txt", "w") as file:
    print(f"{pca.cosine_content(projections, 0):.6f}", file=file)

print("==> ramachandran")
phi, psi = torsion("phi atoms"), torsion("psi atoms")
table("ramachandran", frames, phi, psi)
grid = seaborn.jointplot(x=phi, y=psi, kind="kde", xlim=(-180, 180), ylim=(-180, 180))
grid.set_axis_labels("phi (degrees)", "psi (degrees)")
grid.savefig("final_answer/ramachandran.png")

print("==> distance")
first, second = atoms("atom pair")
values = np.array([np.linalg.norm(first.positions - second.positions) for _ in universe.trajectory])
table("distance", frames, values)
curve("distance", frames, values, "Frame", "Distance (Å)")

print("==> dihedral")
values = torsion("dihedral atoms")
table("dihedral", frames, values)
curve("dihedral", frames, values, "Frame", "Dihedral (degrees)")
PYTHON
python -u analysis.py
