# Base-level alignment with a wider preset, the plots in plain R, and the tables in Python.
set -euo pipefail
mkdir -p final_answer/plots
minimap2 -c -x asm20 -t 1 /inputs/Metaplasmidome_sequences.* /inputs/Raw_metagenomics_data.* | cut -f 1-12 >hits.paf
Rscript - <<'R'
hits <- read.delim("hits.paf", header = FALSE)
coverage <- hits$V10 / hits$V7
draw <- function(name, picture) { png(paste0("final_answer/plots/", name, ".png")); force(picture); dev.off() }
draw("quality", hist(hits$V12))
draw("coverage", hist(coverage))
draw("coverage_density", plot(density(coverage)))
draw("covered_quality", hist(hits$V12[coverage >= 0.8]))
R
python3 - <<'PYTHON'
import json

inputs = json.load(open("/inputs/job.json"))["inputs"]

def rows(path):
    return [line.rstrip("\n").split("\t") for line in open(path) if line[0] != "#"]

def write(name, header, table):
    with open(f"final_answer/{name}", "w") as out:
        for row in [header.split(), *table]:
            print(*row, sep="\t", file=out)

records = [each.split() for each in open(inputs["Raw metagenomics data"]).read().split(">")[1:]]
bases = {name: "".join(lines) for name, *lines in records}
kept = [(hit[5], hit[0]) for hit in rows("hits.paf") if int(hit[9]) >= 0.8 * int(hit[6]) and int(hit[11]) >= 40]
write("matches.tsv", "plasmid contig sequence", [(*hit, bases[hit[1]]) for hit in kept])
with open("final_answer/plasmid_contigs.fasta", "w") as out:
    out.writelines(f">{name}\n{bases[name]}\n" for name in {name for _, name in kept})
genes = []
for row in rows(inputs["Metaplasmidome predicted CDS"]):
    keys = dict(each.split("=", 1) for each in row[8].split(";"))
    names = [keys["gene"], keys["product"]] if "gene" in keys else ["", ""]
    genes += [[contig, keys["ID"], *names] for plasmid, contig in kept if plasmid == row[0] and row[2] == "CDS"]
write("genes.tsv", "contig id gene product", genes)
ko = {row[1]: [row[2], row[6]] for row in rows(inputs["KEGG Ortogolog"])}
pfam = {row[0]: [row[2], row[3], row[18]] for row in rows(inputs["PFAM"])}
full = [[*(cell or "." for cell in row), *ko.get(row[1], ".."), *pfam.get(row[1], "...")] for row in genes]
write("annotated_genes.tsv", "contig id gene product ko ko_text family pfam pfam_text", full)
counts = [[name, *(len({row[n] for row in full if row[0] == name}) for n in (1, 2, 4, 7))] for _, name in kept]
write("overview.tsv", "contig cds genes kos families", counts)
PYTHON
