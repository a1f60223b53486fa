"""Write the reads and the databases of the case `simulated`. Its species and sequences are invented.

The databases have twelve species, of which the sample has four. Each has markers, and the genes of four pathways, of
which it expresses two.
"""

import bz2
import io
import pickle
import random
import subprocess
import tarfile
from pathlib import Path

from Bio.Data.CodonTable import standard_dna_table
from Bio.Seq import reverse_complement, translate
from humann import config

READ, GENE = 250, 900
ADAPTERS = ("AGATCGGAAGAGCACACGTCTGAACTCCAGTCA", "AGATCGGAAGAGCGTCGTGTAGGGAAAGAGTGT")
INDEX = "mpa_vJun23_simulated"  # HUMAnN looks for its releases in the names of files
PATHWAYS = [
    "PWY-5494",
    "P41-PWY",
    "PWY-7303",
    "PWY-7855",
    "GLUDEG-I-PWY",
    "PWY-6060",
    "HEMESYN2-PWY",
    "PWY-3781",
    "PWY-6151",
    "PWY-6305",
]
TERMS = {
    "CC": "0000015 0005737 0005840 0005886 0009288 0045261 0005829 0030288",
    "BP": "0006096 0006412 0006099 0006260 0006281 0006457 0006935 0008652",
    "MF": "0003746 0004634 0005524 0003677 0003924 0005525 0016491 0046872",
}
MARKER_PAIRS = {1: 14, 4: 60, 6: 24, 11: 38}  # on each marker, by the species' number
rng = random.Random(1)


def gene() -> str:
    return "ATG" + "".join(rng.choices(sorted(standard_dna_table.forward_table), k=GENE // 3 - 1))


def lineage(number: int) -> str:
    genus = f"Genus{'ABCDEF'[number // 2]}"
    ranks = ["k__Bacteria", *(f"{rank}__Taxon{rank.upper()}{number // 6}" for rank in "pcof"), f"g__{genus}"]
    return "|".join([*ranks, f"s__{genus}_sp{number}", f"t__SGB{990000 + number}"])


def pairs(template: str, count: int, short: int = 0) -> list[list[str]]:
    """`short` further pairs are mostly adapter, and trimming drops them."""
    made = []
    for size in [rng.randint(190, 400) for _ in range(count)] + [rng.randint(100, 130) for _ in range(short)]:
        start = rng.randrange(len(template) - size + 1)
        piece = template[start : start + size]
        strands = rng.sample([piece, reverse_complement(piece)], 2)
        made.append([(strand + adapter + gene())[:READ] for strand, adapter in zip(strands, ADAPTERS, strict=True)])
    return made


def fasta(records: dict[str, str]) -> bytes:
    return "".join(f">{name}\n{letters}\n" for name, letters in records.items()).encode()


def rows(table: dict[str, list[str]]) -> bytes:
    return "".join("\t".join([key, *values]) + "\n" for key, values in table.items()).encode()


def pack(name: str, files: dict[str, bytes]) -> None:
    with tarfile.open(f"{name}.tar", "w", format=tarfile.USTAR_FORMAT) as archive:
        for file, content in files.items():
            member = tarfile.TarInfo(file)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))


def write_markers(markers: dict[str, tuple[str, str]]) -> None:
    Path("markers.fasta").write_bytes(fasta({name: bases for name, (_, bases) in markers.items()}))
    subprocess.run(["bowtie2-build", "--quiet", "--large-index", "markers.fasta", INDEX], check=True)
    described = {
        name: {"clade": taxon.split("|")[-1], "ext": [], "len": GENE, "taxon": taxon}
        for name, (taxon, _) in markers.items()
    }
    taxonomy = {
        lineage(n): ("|".join(["2", *[str(n // 6 + 10)] * 4, str(20 + n // 2), str(30 + n), ""]), 10**6)
        for n in range(12)
    }
    database = pickle.dumps({"markers": described, "taxonomy": taxonomy, "merged_taxon": {}}, protocol=2)
    index = {path.name: path.read_bytes() for path in sorted(Path().glob("*.bt2l"))}
    pack("markers", {**index, f"{INDEX}.pkl": bz2.compress(database)})


def main() -> None:
    known = dict(line.split("\t") for line in Path(config.metacyc_reactions_to_pathways).read_text().splitlines())
    reactions = [reaction for pathway in PATHWAYS for reaction in known[pathway].split()]
    family = {reaction: f"UniRef90_S{number:05}" for number, reaction in enumerate(reactions)}
    markers, pangenomes, sample = {}, {}, []
    for number in range(12):
        taxon = lineage(number)
        for n in range(5):
            markers[f"marker_{number}_{n}"] = (taxon, bases := gene())
            sample += pairs(bases, MARKER_PAIRS.get(number, 0))
        genes = {}
        clade = ".".join(taxon.split("|")[:-1])
        for place, pathway in enumerate(rng.sample(PATHWAYS, 4)):
            level = rng.randint(20, 110) if number in MARKER_PAIRS and place < 2 else 0
            for name in (family[reaction] for reaction in known[pathway].split()):
                genes[f"{number}__{name}|{clade}|{name}|UniRef50_unknown|{GENE}"] = bases = gene()
                sample += pairs(bases, round(level * rng.uniform(0.8, 1.6)), rng.randint(0, level // 2))
        pangenomes[".".join(taxon.split("|")[5:7]) + ".centroids.v201901_v31.ffn"] = fasta(genes)
    write_markers(markers)
    pack("pangenomes", pangenomes)

    # Only a search of the proteins finds these two, which no species of the databases has.
    strays = {name: gene() for name in family.values()}
    for name in rng.sample(sorted(strays), 2):
        sample += pairs(strays[name], 50)
    Path("proteins.fasta").write_bytes(fasta({f"{name}|{GENE}": translate(bases) for name, bases in strays.items()}))
    subprocess.run(["diamond", "makedb", "--quiet", "-p", "1", "--in", "proteins.fasta", "-d", "proteins"], check=True)
    pack("proteins", {"uniref90_simulated_201901b.dmnd": Path("proteins.dmnd").read_bytes()})

    terms: dict[str, list[str]] = {}
    for name in family.values():
        for numbers in TERMS.values():
            terms.setdefault(f"GO:{rng.choice(numbers.split())}", []).append(name)
    mappings = {
        "map_go_uniref90.txt": terms,
        "map_uniref90_name.txt": {name: [f"Enzyme of {reaction}"] for reaction, name in family.items()},
        "metacyc_reactions_level4ec_only.txt": {reaction: ["-", name] for reaction, name in family.items()},
    }
    pack("mappings", {name: rows(table) for name, table in mappings.items()})

    ribosomal = {f"rRNA_{n}": "".join(rng.choices("ACGT", k=1500)) for n in range(6)}
    Path("rrna.fasta").write_bytes(fasta(ribosomal))
    for bases in ribosomal.values():
        sample += pairs(bases, 250)
    rng.shuffle(sample)
    for mate, name in enumerate(("forward", "reverse")):
        with open(f"{name}.fastq", "w") as file:
            for n, pair in enumerate(sample, 1):
                print(
                    f"@pair{n}/{mate + 1}", pair[mate], "+", "".join(rng.choices("?BFGHI", k=READ)), sep="\n", file=file
                )


if __name__ == "__main__":
    main()
