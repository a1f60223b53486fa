"""Paired reads of a made-up tetraploid with three genes. False variants lie in duplicates and in improper pairs."""

from random import Random

SIZE, PAIRS, PLOIDY = 8000, 4800, 4
DOSES = range(1, PLOIDY + 1)  # as in a real population, most alleles are on one copy, and those take many reads
GENES = [("albA", "+", [(600, 2100)]), ("borB", "-", [(2800, 4300)]), ("cymC", "+", [(5000, 5900), (6400, 7300)])]
SENSE = [a + b + c for a in "ACGT" for b in "ACGT" for c in "ACGT" if a + b + c not in ("TAA", "TAG", "TGA")]
INDELS = {1340: 0, 6860: 2}  # the base at each place is lost, or gains two
# Places lie 120 bases apart, and none is near the edge of an exon.
PLACES = [at for at in range(380, SIZE - 400, 120) if all(abs(at - e) > 15 for *_, x in GENES for s in x for e in s)]

random = Random(3)


def reverse(bases):
    return bases.translate(str.maketrans("ACGT", "TGCA"))[::-1]


def other(base):
    return random.choice([each for each in "ACGT" if each != base])


def pair(bases, start, end, is_proper=True):
    fragment = "".join(bases[start:end])
    mates = [fragment[:100], reverse(fragment[-100:]) if is_proper else fragment[-100:]]
    return mates[:: random.choice([1, -1])]


genome, gtf = random.choices("ACGT", k=SIZE), []
for name, strand, exons in GENES:
    coding = "ATG" + "".join(random.choices(SENSE, k=sum(end - start for start, end in exons) // 3 - 2)) + "TAA"
    bases = iter(coding if strand == "+" else reverse(coding))
    for start, end in exons:
        genome[start - 2 : end + 2] = ["A", "G", *(next(bases) for _ in range(start, end)), "G", "T"]
    whole = exons[0][0], exons[-1][1]
    for kind, (start, end) in [
        ("gene", whole),
        ("transcript", whole),
        *((k, e) for k in ("exon", "CDS") for e in exons),
    ]:
        names = f'gene_id "{name}"; gene_name "{name}";' + (f' transcript_id "{name}_t1";' if kind != "gene" else "")
        gtf.append(
            f"chr1\tsimulated\t{kind}\t{start + 1}\t{end}\t.\t{strand}\t{0 if kind == 'CDS' else '.'}\t{names}\n"
        )

places = random.sample([at for at in PLACES if at not in INDELS], 44)
copies = [list(genome) for _ in range(PLOIDY)]
truth = {}  # the number of copies, by position
for at in [*(at + random.randrange(3) for at in places[:36]), *INDELS]:
    allele = other(genome[at]) if at not in INDELS else genome[at] + other(genome[at]) * 2 if INDELS[at] else ""
    truth[at + 1] = (allele, random.choices(DOSES, [1 / dose for dose in DOSES])[0])
    for copy in random.sample(copies, truth[at + 1][1]):
        copy[at] = allele

# The copies take turns along the genome, so that chance leaves no genotype in doubt.
starts = sorted(random.randrange(SIZE - 340) for _ in range(PAIRS))
pairs = [pair(copies[n % PLOIDY], start, start + random.randrange(260, 340)) for n, start in enumerate(starts)]
for number, at in enumerate(places[36:]):
    false = [*copies[0][:at], other(genome[at]), *copies[0][at + 1 :]]
    if number % 2:
        pairs += [pair(false, at - 50, at + 250)] * 45
    else:
        pairs += [pair(false, at - n, at + 300 - n, is_proper=False) for n in range(25, 70)]
random.shuffle(pairs)

with open("forward.fastq", "w") as forward, open("reverse.fastq", "w") as backward:
    for number, mates in enumerate(pairs):
        error, quality = (0.1, "+") if random.random() < 0.03 else (0.001, "F")
        for file, mate in zip((forward, backward), mates, strict=True):
            bases = "".join(other(base) if random.random() < error else base for base in mate)
            file.write(f"@read{number}\n{bases}\n+\n{quality * len(bases)}\n")
with open("genome.fasta", "w") as file:
    file.write(">chr1\n" + "".join("".join(genome[at : at + 80]) + "\n" for at in range(0, SIZE, 80)))
with open("genes.gtf", "w") as file:
    file.writelines(gtf)
