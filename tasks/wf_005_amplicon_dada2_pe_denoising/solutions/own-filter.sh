# The filter in Python, error rates from the denoising itself, and chimeras found in the pooled table.
set -euo pipefail
mkdir -p final_answer kept
python3 - <<'PYTHON'
import json

for sample, files in json.load(open("/inputs/job.json"))["inputs"]["Paired input data"].items():
    records = (zip(*[open(files[mate])] * 4) for mate in ("forward", "reverse"))
    with open(f"kept/{sample}.1", "w") as first, open(f"kept/{sample}.2", "w") as second:
        for pair in zip(*records):
            cut = [(name, bases[:n], marks[:n]) for (name, bases, _, marks), n in zip(pair, (240, 160))]
            if all(sum(10 ** ((33 - ord(mark)) / 10) for mark in marks) <= 2 for _, _, marks in cut):
                for file, (name, bases, marks) in zip((first, second), cut):
                    file.write(f"{name}{bases}\n+\n{marks}\n")
PYTHON
Rscript - <<'R'
library(dada2)
reads <- lapply(c("kept/*.1", "kept/*.2"), function(pattern) derepFastq(Sys.glob(pattern)))
found <- lapply(reads, dada, err = NULL, selfConsist = TRUE)
table <- makeSequenceTable(mergePairs(found[[1]], reads[[1]], found[[2]], reads[[2]], minOverlap = 20))
table <- t(removeBimeraDenovo(table, method = "pooled"))
colnames(table) <- sub("\\.1$", "", colnames(table))
write.table(cbind(sequence = rownames(table), table), "final_answer/asv_abundance.tsv", sep = "\t", row.names = FALSE)
R
