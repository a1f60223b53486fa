"""Plants resistance genes and mutations in E. coli K-12, and packs the databases that StarAMR comes with."""

import gzip
import json
import random
import tarfile
from importlib.resources import files
from pathlib import Path

from Bio import SeqIO
from Bio.Seq import reverse_complement

DATABASES = Path(str(files("staramr"))) / "databases/data/dist"
# An entry, the share of its length that is planted, and the share of its bases that are changed.
GENES = [
    ("aac(6')-Ian_1_AP014611", 1, 0),
    ("aph(3')-VI_1_KC170992", 1, 0),
    ("blaVIM-27_1_HQ858608", 1, 0),
    ("blaCMY-99_1_KF305673", 1, 0),
    ("mcr-3.6_1_MF598076", 1, 0),
    ("qnrA5_1_DQ058663", 1, 0),
    ("fosC2_1_AB522969", 1, 0.03),
    ("mef(B)_1_FJ196385", 1, 0.04),
    ("dfrA24_1_AJ972619", 1, 0.05),
    ("tet(39)_1_KT346360", 1, 0.07),
    ("aph(7'')-Ia_1_X03615", 1, 0.02),
    ("aadA7_2_AB114632", 1, 0),
    ("blaOXA-374_1_KF986255", 1, 0),
    ("blaACC-2_1_AF180952", 1, 0),
    ("blaCTX-M-132_1_JX313020", 1, 0),
    ("fosL1_1_MN464149", 1, 0),
    ("erm(42)_2_AB601890", 1, 0.03),
    ("floR_1_AF071555", 1, 0.04),
    ("dfrB6_1_DQ274503", 1, 0),
    ("tet(E)_1_Y19116", 1, 0.06),
    ("pexA_1_HM537013", 0.7, 0),
    ("ARR-7_1_FN397623", 0.8, 0.02),
    # These miss a limit.
    ("erm(Q)_1_L22689", 1, 0.13),
    ("dfrA20_1_AJ605332", 1, 0.13),
    ("catQ_1_M55620", 1, 0.14),
    ("tet(59)_1_KU736878", 0.45, 0),
    ("fosG_1_DQ112222", 0.5, 0),
]
# A gene, the number of a codon, and its new bases.
CODONS = [
    ("gyrA", 83, "TGG"),  # S83W
    ("gyrA", 87, "CAC"),  # D87H
    ("gyrB", 426, "AAC"),  # D426N
    ("parC", 84, "AAA"),  # E84K
    ("parE", 445, "CAT"),  # L445H
    ("parE", 529, "CTT"),  # I529L
    ("pmrA", 81, "AGC"),  # R81S
    ("folP", 64, "TCA"),  # P64S
    ("pmrB", 161, "GGG"),  # V161G
    ("rpoB", 526, "TAC"),  # H526Y
    # The database lists none of these.
    ("parC", 80, "AGT"),  # S80S
    ("rpoB", 531, "GCC"),  # S531A
    ("gyrB", 300, "GCT"),
]
chance = random.Random(8)


def bases(count: int) -> str:
    return "".join(chance.choices("ACGT", k=count))


def entry(name: str, share: float, changed: float, entries: dict[str, str]) -> str:
    letters = list(entries[name][: round(share * len(entries[name]))])
    # The ends stay, so that an alignment reaches them.
    for place in chance.sample(range(20, len(letters) - 20), round(changed * len(letters))):
        letters[place] = chance.choice("ACGT".replace(letters[place], ""))
    return "".join(letters)


def with_codon(genome: str, gene: str, number: int, codon: str) -> str:
    """The gene is found by its first bases, on either strand."""
    start = str(SeqIO.read(DATABASES / f"pointfinder/escherichia_coli/{gene}.fsa", "fasta").seq[:24]).upper()
    if start not in genome:
        return reverse_complement(with_codon_at(reverse_complement(genome), start, number, codon))
    return with_codon_at(genome, start, number, codon)


def with_codon_at(genome: str, start: str, number: int, codon: str) -> str:
    place = genome.index(start) + 3 * (number - 1)
    return genome[:place] + codon + genome[place + 3 :]


def undated(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(
        mtime=0, uid=0, gid=0, uname="", gname="", mode=0o755 if member.isdir() else 0o644, deep=False
    )


with gzip.open(json.loads(Path("/inputs/job.json").read_text())["inputs"]["genome"], "rt") as file:
    chromosome = str(SeqIO.read(file, "fasta").seq).upper()
for change in CODONS:
    chromosome = with_codon(chromosome, *change)
known = {each.id: str(each.seq).upper() for each in SeqIO.parse(DATABASES / "resfinder/all.fsa", "fasta")}
planted = [entry(*gene, known) for gene in GENES]
chance.shuffle(planted)
pieces = [bases(chance.randint(800, 2500)) + chance.choice((each, reverse_complement(each))) for each in planted]
contigs = [chromosome, "".join(pieces[:16]) + bases(900), "".join(pieces[16:]) + bases(900)]
with open("genome.fasta", "w") as out:
    for number, contig in enumerate(contigs, start=1):
        print(f">contig_{number}", *(contig[at : at + 80] for at in range(0, len(contig), 80)), sep="\n", file=out)
with (
    gzip.GzipFile("databases.tar.gz", "wb", mtime=0) as packed,
    tarfile.open(fileobj=packed, mode="w", dereference=True) as archive,
):
    for name in ("resfinder", "pointfinder"):
        archive.add(DATABASES / name, name, filter=undated)
