# Writes simulated.tsv: counts of seven cell types on a tree, of six rare cells, and of cells with few transcripts.
# Each type has 10 strong markers and 15 weaker, late ones. A cell is on its way to a neighbouring type, and has a share
# of that one's strong markers too.
set.seed(1)
links <- rbind(c(1, 3), c(3, 5), c(2, 5), c(2, 7), c(3, 4), c(4, 6))
genes <- 700
order <- sample(genes)
markers <- matrix(order[1:70], 10)
rare_markers <- matrix(order[71:78], 4)
late_markers <- matrix(order[79:183], 15)
level <- exp(runif(genes, log(0.5), log(50)))
level[c(markers, late_markers)] <- 1
level[rare_markers] <- 4

types <- sample(rep(1:7, c(27, 25, 25, 24, 23, 22, 22)))
types <- match(types, unique(types))  # numbered by their first cells
late <- 60 + sample(length(types) - 60)
poor <- late[1:14]
rare <- cbind(setdiff(late[types[late] == 4], poor)[1:3], setdiff(late[types[late] == 7], poor)[1:3])

counts <- sapply(seq_along(types), function(cell) {
    type <- types[cell]
    neighbours <- c(links[links[, 1] == type, 2], links[links[, 2] == type, 1])
    towards <- neighbours[1 + sum(types[1:cell] == type) %% length(neighbours)]
    share <- replace(numeric(7), c(type, towards), c(1, runif(1, 0.15, 0.25)))
    mean <- level
    mean[markers] <- mean[markers] + rep(50 * share, each = 10)
    mean[late_markers[, type]] <- 12
    for (kind in 1:2) if (cell %in% rare[, kind]) mean[rare_markers[, kind]] <- 80
    rmultinom(1, if (cell %in% poor) sample(1500:2900, 1) else sample(7700:9800, 1), mean)
})
dimnames(counts) <- list(paste0("Sg", 1:genes), paste0("cell", seq_along(types)))
set.seed(58213)  # in their first order, a script that drew rows with the seed 1 would draw the markers
write.table(counts[sample(genes), ], "simulated.tsv", sep = "\t", quote = FALSE, col.names = NA)
