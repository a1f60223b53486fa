# One script does it all. A read is ribosomal if it shares a 20-mer with the database.
set -euo pipefail
zcat -f /inputs/rrna_databases.* >rrna.fa
python3 - /inputs/Forward_raw_reads.* /inputs/Reverse_raw_reads.* <<'PYTHON'
import sys

def words(bases):
    return {bases[at : at + 20] for at in range(len(bases) - 19)}

def trimmed(name, bases, _, quality):
    size = min(len(bases.split("AGATCGGAAGAGC")[0]), len(quality.rstrip("".join(map(chr, range(33, 53))))))
    return name, bases[:size], "+", quality[:size]

genes = "".join("N" if line[0] == ">" else line.strip() for line in open("rrna.fa"))
known = words(genes) | words(genes.translate(str.maketrans("ACGT", "TGCA"))[::-1])
files = [list(zip(*[iter(open(path).read().splitlines())] * 4)) for path in sys.argv[1:]]
with open("final_answer/quality_report.html", "w") as page:
    print("<html><table><tr><th>File</th><th>Reads</th><th>GC</th></tr>", file=page)
    for path, reads in zip(sys.argv[1:], files):
        bases = "".join(read[1] for read in reads)
        share = 100 * (bases.count("G") + bases.count("C")) / len(bases)
        print(f"<tr><td>{path}</td><td>{len(reads)}</td><td>{share:.1f}</td></tr>", file=page)
    print("</table></html>", file=page)
pairs = [[trimmed(*read) for read in pair] for pair in zip(*files)]
long = [pair for pair in pairs if all(len(read[1]) >= 150 for read in pair)]
print(f"pairs_read: {len(pairs)}\npairs_kept: {len(long)}", file=open("final_answer/trimming_report.txt", "w"))
with open("final_answer/non_rrna.fastq", "w") as out:
    for pair in long:
        if not all(words(read[1]) & known for read in pair):
            print(*pair[0], *pair[1], sep="\n", file=out)
PYTHON
