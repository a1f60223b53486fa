# One script: tidyr with no notebook, gbm with no dismo, and PAM in place of CLARA.
set -euo pipefail
mkdir -p final_answer/{predictions,validation}
cat >all.R <<'R'
library(tidyr)
library(sf)
library(gbm)
library(cluster)
set.seed(7)
setwd("final_answer")
answer <- function(table, name, ...) write.table(table, name, sep = "\t", quote = FALSE, row.names = FALSE, ...)
grid <- read.delim(Sys.glob("/inputs/ceamarc_env*"), na.strings = "-9999")
records <- read.delim(Sys.glob("/inputs/occurrence*"), na.strings = "")[c(27, 98, 99, 158, 159, 160, 162, 166, 170)]
records <- unite(drop_na(records, 1:4), "taxon", 4:9, na.rm = TRUE)
presence <- as.data.frame(pivot_wider(records, names_from = taxon, values_from = 1, values_fill = 0, values_fn = \(n) 1))
answer(presence, "presence.tsv")

points <- function(table, columns) st_geometry(st_as_sf(table, coords = columns, crs = 4326))
metres <- st_distance(points(presence, 2:1), points(grid, 1:2))
nearest <- apply(metres, 1, which.min)
variables <- grid[nearest, -(1:2)]
answer(cbind(presence, variables), "presence_environment.tsv")
answer(data.frame(site = st_as_text(points(presence, 2:1)), cell = st_as_text(points(grid, 1:2)[nearest]),
                  metres = apply(metres, 1, min)), "distances.tsv")

sites <- colSums(presence[-(1:2)])
taxa <- names(sites)[sites > 1]
answer(data.frame(taxon = names(sites), model = ifelse(sites > 1, "Yes", "No"), sites), "models.tsv")
for (name in c("taxa.txt", "taxa_clean.txt")) writeLines(taxa, name)
chances <- sapply(taxa, function(taxon) {
    seen <- presence[[taxon]]
    model <- gbm(seen ~ ., "bernoulli", cbind(seen, variables), n.trees = 300, interaction.depth = 2, shrinkage = 0.02,
                 cv.folds = 5, n.cores = 1)
    explained <- 1 - min(model$cv.error) / (glm(seen ~ 1, "binomial")$deviance / length(seen))
    answer(data.frame(taxon, gbm.roc.area(seen, model$cv.fitted), 2, explained), "validation/1_brts_validation_ceamarc.tsv",
           col.names = FALSE, append = TRUE)
    predict(model, grid, which.min(model$cv.error), type = "response")
})
long <- data.frame(grid[2:1], probability = c(chances), taxon = rep(taxa, each = nrow(grid)))
for (name in c("predictions/1_brts_pred_ceamarc.tsv", "selected_predictions.tsv")) answer(long, name)

png("silhouette_by_k.png")
plot(2:10, sapply(2:10, function(k) pam(chances, k)$silinfo$avg.width))
groups <- pam(chances, 7)
png("silhouette.png")
plot(silhouette(groups))
answer(data.frame(grid[2:1], cluster = groups$clustering), "clusters.tsv")
png("ecoregions.png")
plot(grid[1:2], col = groups$clustering, pch = 15, cex = 4)
graphics.off()
R
Rscript all.R
