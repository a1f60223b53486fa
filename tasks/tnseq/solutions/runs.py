"""Call essential genes from site_counts.tsv, by the chance of each gene's longest run of empty sites."""

import re
from pathlib import Path

genome = "".join(Path("/inputs/staph_aur.fasta").read_text().splitlines()[1:])
sites = [match.start() + 1 for match in re.finditer("TA", genome)]
counts = [line.split() for line in Path("final_answer/site_counts.tsv").read_text().splitlines()]
genes = re.findall(r"\tgene\t(\d+)\t(\d+)\t.*Name=(\w+).*locus_tag=(\w+)", Path("/inputs/staph_aur.gff3").read_text())


def essential(condition):
    hit = {int(site) for name, site, _ in counts if name == condition}
    for start, end, name, tag in genes:
        marks = "".join("x" if site in hit else "." for site in sites if int(start) <= site <= int(end))
        if len(genes) * len(marks) * (1 - len(hit) / len(sites)) ** max(map(len, marks.split("x"))) < 0.01:
            yield f"{tag}\t{name}\n"


first, second = set(essential("control")), set(essential("condition"))
for kind, lines in (("both", first & second), ("control", first - second), ("condition", second - first)):
    Path(f"final_answer/essential_{kind}.tsv").write_text("".join(sorted(lines)))
