# The prompt's rules in plain Python.
python3 - <<'PYTHON'
import gzip, json, operator

job = json.load(open("/inputs/job.json"))["inputs"]
(sample,) = job["Raw reads"].values()
least, shortest = int(job["Qualified quality score"]), int(job["Minimal read length"])
complement = str.maketrans("ACGT", "TGCA")


def insert(forward, reverse):
    other = reverse.translate(complement)[::-1]
    for size in range(min(len(forward), len(other)), 30, -1):
        if sum(map(operator.ne, forward, other[-size:])) <= 5:
            return size


def is_good(bases, qualities):
    low = sum(ord(each) - 33 < least for each in qualities)
    return len(bases) >= shortest and bases.count("N") <= 5 and 5 * low <= 2 * len(bases)


mates = ("forward", "reverse")
records = [zip(*[map(str.strip, gzip.open(sample[mate], "rt"))] * 4) for mate in mates]
files = [gzip.open(f"final_answer/trimmed_{mate}.fastqsanger.gz", "wt", compresslevel=1) for mate in mates]
for pair in zip(*records):
    size = insert(pair[0][1], pair[1][1])
    pair = [(title, bases[:size], plus, qualities[:size]) for title, bases, plus, qualities in pair]
    if all(is_good(record[1], record[3]) for record in pair):
        for file, record in zip(files, pair):
            file.write("\n".join(record) + "\n")
for file in files:
    file.close()
PYTHON
