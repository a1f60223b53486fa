suppressPackageStartupMessages(library(dada2))
job <- lapply(commandArgs(trailingOnly = TRUE), type.convert, as.is = TRUE)
names(job) <- c("threads", "forward", "reverse", "pool", "taxonomy")
threads <- if (job$threads > 1) job$threads else FALSE
samples <- read.delim("samples.tsv", FALSE, col.names = c("name", "forward", "reverse"), colClasses = "character")
write_tsv <- function(table, name, ...) write.table(table, file.path("final_answer", name), sep = "\t", quote = FALSE, ...)

cat("==> filter\n")
kept <- lapply(c(forward = 1, reverse = 2), function(mate) {
    setNames(sprintf("kept/%d_%d.fastq", seq_len(nrow(samples)), mate), samples$name)
})
filtered <- filterAndTrim(
    samples$forward, kept$forward, samples$reverse, kept$reverse,
    truncLen = c(job$forward, job$reverse), truncQ = 2, maxN = 0, maxEE = 2, rm.phix = TRUE, compress = FALSE
)

cat("==> denoise\n")
denoised <- lapply(kept, function(files) {
    dada(files, learnErrors(files, multithread = threads), pool = job$pool, multithread = threads, verbose = 0)
})

cat("==> merge\n")
merged <- mergePairs(denoised$forward, kept$forward, denoised$reverse, kept$reverse, minOverlap = 12, maxMismatch = 0)

cat("==> chimeras\n")
all <- makeSequenceTable(merged)
real <- removeBimeraDenovo(all, method = "consensus", multithread = threads)
write_tsv(data.frame(sequence = colnames(real), t(real), check.names = FALSE), "asv_abundance.tsv", row.names = FALSE)

cat("==> report\n")
write_tsv(t(real), "sequence_table.tsv", col.names = NA)
reads <- function(results) sapply(results, function(result) sum(getUniques(result)))
counts <- data.frame(
    samples = samples$name, `FiltTrim reads.in` = filtered[, 1], `FiltTrim reads.out` = filtered[, 2],
    `Dada Fwd` = reads(denoised$forward), `Dada Rev` = reads(denoised$reverse), MakePairs = reads(merged),
    SeqTab = rowSums(all), Bimera = rowSums(real), check.names = FALSE, row.names = NULL
)
write_tsv(counts, "read_counts.tsv", row.names = FALSE)

cat("==> taxonomy\n")
if (job$taxonomy != "none") {
    set.seed(1)
    write_tsv(assignTaxonomy(real, job$taxonomy, minBoot = 50, multithread = threads), "taxonomy.tsv", col.names = NA)
}
