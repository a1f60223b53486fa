"""Calls of three made-up samples, in the form that LoFreq and SnpEff give them. They share some of their variants."""

from random import Random

HEADER = """##fileformat=VCFv4.0
##contig=<ID=virus,length=12000>
##INFO=<ID=DP,Number=1,Type=Integer,Description="Depth">
##INFO=<ID=AF,Number=1,Type=Float,Description="Allele frequency, from the bases of high quality">
##INFO=<ID=SB,Number=1,Type=Integer,Description="Strand bias">
##INFO=<ID=DP4,Number=4,Type=Integer,Description="Reads: ref forward, ref reverse, alt forward, alt reverse">
##INFO=<ID=EFF,Number=.,Type=String,Description="Predicted effects for this variant.Format: 'Effect ( Effect_Impact | \
Functional_Class | Codon_Change | Amino_Acid_Change| Amino_Acid_length | Gene_Name | Transcript_BioType | \
Gene_Coding | Transcript_ID | Exon_Rank  | Genotype [ | ERRORS | WARNINGS ] )' ">
##FILTER=<ID=sb_fdr,Description="Strand bias">
#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO
"""
CODONS = [a + b + c for a in "TCAG" for b in "TCAG" for c in "TCAG"]
CODE = dict(zip(CODONS, "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG", strict=True))
GENES = {"pol": (300, 6300), "nsp": (3001, 6001), "cap": (7200, 11100)}  # the first two overlap, in different frames
IMPACTS = ["HIGH", "MODERATE", "LOW"]

random = Random(11)
genome = "".join(random.choices("ACGT", k=12000))


def effects(at, alt):
    found = []
    for gene, (start, end) in GENES.items():
        number, place = divmod(at - start, 3)
        codon = genome[at - place : at - place + 3]
        if not start <= at < end or CODE[codon] == "*":
            continue
        old, new = (codon[:place].lower() + base + codon[place + 1 :].lower() for base in (genome[at], alt))
        before, after = CODE[codon], CODE[new.upper()]
        name, impact, kind = "NON_SYNONYMOUS_CODING", "MODERATE", "MISSENSE"
        if after == before:
            name, impact, kind, after = "SYNONYMOUS_CODING", "LOW", "SILENT", ""
        elif after == "*":
            name, impact, kind = "STOP_GAINED", "HIGH", "NONSENSE"
        change = f"{old}/{new}|{before}{number + 1}{after}|{(end - start) // 3}"
        text = f"{name}({impact}|{kind}|{change}|{gene}|protein_coding|CODING|{gene}_t1|1|{alt})"
        found.append((IMPACTS.index(impact), text))
    return ";EFF=" + ",".join(text for _, text in sorted(found)) if found else ""


def call(at, alt):
    """Some fail by frequency, some by depth, and some by the caller's count alone. None lies on a threshold."""
    depth = random.choice([random.randrange(12, 45), random.randrange(45, 140), random.randrange(140, 900)]) | 1
    depth += 2 * (depth % 5 == 0)
    support = max(1, round(depth * random.choice([random.uniform(0.02, 0.2), random.uniform(0.08, 1)])))
    good = round(support * random.uniform(0.6, 1))
    if random.random() < 0.03:
        depth = support = good = 0
    forward = [round(reads * random.uniform(0.3, 0.7)) for reads in (depth - support, support)]
    reads = f"{forward[0]},{depth - support - forward[0]},{forward[1]},{support - forward[1]}"
    is_biased = random.random() < 0.1
    info = f"DP={depth};AF={good / max(depth, 1):.6f};SB={random.randrange(9) + 70 * is_biased};DP4={reads}"
    verdict = "sb_fdr" if is_biased else "PASS"
    return f"virus\t{at + 1}\t.\t{genome[at]}\t{alt}\t{60 + 9 * good}\t{verdict}\t{info}{effects(at, alt)}\n"


variants = [
    (at, alt)
    for at in sorted(random.sample(range(50, 11950), 90))
    for alt in random.sample([base for base in "ACGT" if base != genome[at]], random.choice([1, 1, 2]))
]
for sample in ("day1", "day5", "day9"):
    with open(f"{sample}.vcf", "w") as file:
        file.write(HEADER + "".join(call(*each) for each in variants if random.random() < 0.75))
