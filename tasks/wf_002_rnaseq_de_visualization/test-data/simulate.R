# Read counts of 2,000 made-up genes in two samples of each condition, and the genes' annotation.
set.seed(2)
n <- 2000
ids <- sprintf("G%04d", seq_len(n))
level <- rlnorm(n, 3.3, 1.8)
change <- ifelse(runif(n) < 0.25, rnorm(n, 0.6, 1.4), 0)
change[1:2] <- c(3, -3)  # cases.yml checks these two
level[1:2] <- 800
dispersion <- (0.02 + 1 / level) * rlnorm(n, 0, 0.4)

depths <- c(changed_1 = 1.7, changed_2 = 0.9, reference_1 = 0.6, reference_2 = 1.1)
for (sample in names(depths)) {
    expected <- depths[sample] * level * 2^(change * startsWith(sample, "changed"))
    counts <- rnbinom(n, mu = expected, size = 1 / dispersion)
    writeLines(c(paste0("Geneid\t", sample), sprintf("%s\t%d", ids, as.integer(counts))), paste0(sample, ".tabular"))
}

start <- 2000L * seq_len(n)
attributes <- sprintf('gene_id "%s"; transcript_id "%s.1"; gene_name "SIM%d";', ids, ids, sample(n))
writeLines(sprintf("I\tsimulated\texon\t%d\t%d\t.\t+\t.\t%s", start, start + 1499L, attributes), "genes.gtf")
