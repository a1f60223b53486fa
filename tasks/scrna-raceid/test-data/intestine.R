# Writes RaceID's counts of intestinal cells as a table.
library(Matrix)
data(intestinalData, package = "RaceID")
write.table(as.matrix(intestinalData), "intestine.tsv", sep = "\t", quote = FALSE, col.names = NA)
