"""Mixes real spectra into two MGF files, and picks candidates by a search of E. coli's whole proteome.

A peptide whose e-value is near the case's limit is no candidate, since the engine's other settings would decide it.
"""

import base64
import csv
import json
import random
import re
import struct
import subprocess
from pathlib import Path
from xml.etree import ElementTree

INPUTS = json.loads(Path("/inputs/job.json").read_text())["inputs"]
CLEAR, NOTHING = 0.0005, 1.0  # e-values
chance = random.Random(9)


def spectra(path: str) -> list[str]:
    found = []
    for spectrum in ElementTree.parse(path).iterfind(".//{*}spectrum"):
        values = {each.get("name"): each.get("value") for each in spectrum.iterfind(".//{*}cvParam")}
        if values["ms level"] == "2":
            masses, heights = (base64.b64decode(each.text) for each in spectrum.iterfind(".//{*}binary"))
            peaks = zip(struct.iter_unpack("<d", masses), struct.iter_unpack("<f", heights), strict=True)
            head = f"PEPMASS={float(values['selected ion m/z']):.5f}\nCHARGE={values['charge state']}+\n"
            found.append(head + "".join(f"{mass:.3f} {height:.1f}\n" for (mass,), (height,) in peaks))
    return found


def write_mgf(name: str, entries: list[str]) -> None:
    blocks = (f"BEGIN IONS\nTITLE={name}.{n}\nSCANS={n}\n{each}END IONS\n" for n, each in enumerate(entries, start=1))
    Path(f"{name}.mgf").write_text("".join(blocks))


def search(name: str, entries: list[str], proteins: str) -> dict[str, float]:
    """The best e-value of each peptide that is among a spectrum's ten best."""
    write_mgf(name, entries)
    Path("proteins.fasta").write_text(proteins)
    subprocess.run(["comet", "-p"], check=False)  # its status is 1 when all is well
    parameters = Path("comet.params.new").read_text()
    settings = {"database_name": "proteins.fasta", "peptide_mass_tolerance": 10, "isotope_error": 0}
    for key, value in (settings | {"num_threads": 1, "num_output_lines": 10, "output_txtfile": 1}).items():
        parameters = re.sub(f"(?m)^{key} =.*", f"{key} = {value}", parameters)
    Path("comet.params").write_text(parameters)
    subprocess.run(["comet", f"{name}.mgf"], check=True)
    rows = csv.DictReader(Path(f"{name}.txt").read_text().splitlines()[1:], delimiter="\t")
    return dict(sorted(((row["plain_peptide"], float(row["e-value"])) for row in rows), key=lambda each: -each[1]))


def missed_cleavages(peptide: str) -> int:
    return len(re.findall("[KR][^P]", peptide))


microbe, albumin = spectra(INPUTS["microbe"]), spectra(INPUTS["albumin"])[::2]
host = Path(INPUTS["host"]).read_text()
of_microbe = search("microbe", microbe, Path(INPUTS["proteome"]).read_text().partition(">rev_")[0] + host)
right = sorted(peptide for peptide, evalue in of_microbe.items() if evalue <= CLEAR)
# The wrong ones look like the right ones, and each fits the mass of a precursor.
weak = sorted(peptide for peptide, evalue in of_microbe.items() if evalue > NOTHING and len(peptide) >= 9)
wrong = []
for missed in (0, 1):
    count = 10 * sum(missed_cleavages(peptide) == missed for peptide in right)
    wrong += chance.sample([peptide for peptide in weak if missed_cleavages(peptide) == missed], count)
of_host = sorted(peptide for peptide, evalue in search("albumin", albumin, host).items() if evalue <= 0.01)
disguised = [peptide.replace("L", "I", 1) if number % 2 else peptide for number, peptide in enumerate(of_host)]
candidates = sorted({*right, *wrong, *disguised})
Path("candidates.tabular").write_text("".join(f"{peptide}\n" for peptide in candidates))

mixed = chance.sample(microbe + albumin, len(microbe + albumin))
write_mgf("fraction_1", mixed[::2])
write_mgf("fraction_2", mixed[1::2])

sgps, maxquant = ["\tProtein(s)\tSequence"], ["Sequence\tProteins"]
for peptide in candidates:
    proteins = [f"M{chance.randrange(100_000):05}" for _ in range(3)]
    first, second = (
        chance.sample(proteins, count) for count in chance.choice(((1, 0), (0, 1), (1, 1), (2, 1), (1, 2)))
    )
    if first:
        sgps.append(f"{len(sgps)}\t{', '.join(first)}\t{peptide}")
    if second:
        maxquant.append(f"{peptide}\t{';'.join(f'tr|{each}|{each}_MADEUP' for each in second)}")
Path("sgps.tabular").write_text("\n".join(sgps) + "\n")
Path("maxquant.tabular").write_text("\n".join(maxquant) + "\n")
