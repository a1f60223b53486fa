#!/bin/bash
# The GTN ecoregionalization workflow as plain commands, with the settings that its Galaxy tools use.
set -euo pipefail

. "$(dirname "$0")/job.sh"
input() { zcat -f "$(job "$1")"; }
THREADS=$(job threads)
export THREADS OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1

# Rewrites one column of records.tsv: replace COLUMN PATTERN TEXT
replace() {
    gawk -F '\t' -v OFS='\t' -v column="$1" -v pattern="$2" -v text="$3" '{ sub(pattern, text, $column); print }' \
        records.tsv >next.tsv
    mv next.tsv records.tsv
}

# Runs the R on standard input, behind any command that is given. It may call `answer` to write a table.
r() { cat answer.R - >step.R && "$@" Rscript step.R; }
cat >answer.R <<'R'
answer <- function(table, name, header = TRUE) {
    file <- file.path("final_answer", name)
    write.table(table, file, sep = "\t", quote = FALSE, row.names = FALSE, col.names = header)
}
R

mkdir -p final_answer/{predictions,validation} notebook/{galaxy_inputs/counts,outputs} plots
input ceamarc_env.tsv >grid.tsv

echo "==> columns"
input occurrence.txt | cut -f 27,98,99,158,159,160,162,166,170 >records.tsv

column=0
for name in count latitude longitude phylum; do
    echo "==> fill-$name"
    replace $((++column)) '^$' NA
done

echo "==> complete"
grep -v NA records.tsv >next.tsv
mv next.tsv records.tsv

column=3
for rank in phylum class order family genus; do
    echo "==> suffix-$rank"
    replace $((++column)) '.$' '&_'
done

echo "==> merge-ranks"
gawk -F '\t' -v OFS='\t' '{ print $0, $4 $5 $6 $7 $8 $9 }' records.tsv >merged.tsv

echo "==> drop-ranks"
cut --complement -f 4-9 merged.tsv >notebook/galaxy_inputs/counts/counts.tsv

echo "==> pivot"
input pivot_wider_jupytool_notebook.ipynb >notebook/pivot.ipynb
jupyter-nbconvert --to notebook --execute --output executed.ipynb notebook/pivot.ipynb
cp notebook/outputs/pivot_file.tabular final_answer/presence.tsv

echo "==> nearest"
r <<'R'
library(sf)
sites <- read.delim("final_answer/presence.tsv")
grid <- read.delim("grid.tsv")
site_points <- st_geometry(st_as_sf(sites, coords = c(2, 1), crs = 4326))
cell_points <- st_geometry(st_as_sf(grid, coords = c(1, 2), crs = 4326))
nearest <- st_nearest_feature(site_points, cell_points)
answer(cbind(sites, grid[nearest, -(1:2)]), "presence_environment.tsv")
metres <- as.numeric(st_distance(site_points, cell_points[nearest], by_element = TRUE))
pairs <- data.frame(st_as_text(site_points), st_as_text(cell_points[nearest]), metres)
answer(setNames(pairs, c("occ_geometry", "env_geometry", "Distances (meters)")), "distances.tsv")
R

echo "==> model"
r <<'R'
library(dismo)
library(gbm)
library(ggplot2)
grid <- read.delim("grid.tsv", na.strings = "-9999")
sites <- read.delim("final_answer/presence_environment.tsv", na.strings = "-9999")
variables <- names(grid)[3:min(19, ncol(grid))]
taxa <- setdiff(names(sites)[-(1:2)], names(grid))

# gbm.step gives nothing, or fails, for a taxon that it cannot fit at a rate.
fit <- function(taxon) {
    for (rate in 0.05 / 2^(0:6)) {
        model <- tryCatch(
            gbm.step(sites, variables, taxon, family = "bernoulli", tree.complexity = 2, learning.rate = rate,
                     max.trees = 10000, plot.main = FALSE, silent = TRUE),
            error = function(problem) message(taxon, ": ", conditionMessage(problem))
        )
        if (!is.null(model) && model$gbm.call$best.trees >= 1000) break
    }
    model
}

study <- function(number) {
    set.seed(number)  # by taxon, so that the threads do not matter
    taxon <- taxa[number]
    model <- fit(taxon)
    if (is.null(model)) return(NULL)
    probability <- predict(model, grid, n.trees = model$gbm.call$best.trees, type = "response")
    cells <- data.frame(lat = grid[[2]], long = grid[[1]], Prediction.index = probability, spe = taxon)
    pdf(file.path("plots", paste0(taxon, ".pdf")))
    gbm.plot(model, plot.layout = c(3, 3))
    dev.off()
    map <- ggplot(cells, aes(long, lat, colour = Prediction.index)) + geom_point(shape = 15) + coord_quickmap()
    ggsave(file.path("plots", paste0(taxon, ".png")), map + scale_colour_viridis_c(), width = 7, height = 7, dpi = 100)
    explained <- 1 - model$cv.statistics$deviance.mean / model$self.statistics$mean.null
    auc <- model$cv.statistics$discrimination.mean
    list(cells = cells, score = data.frame(taxon, auc, model$gbm.call$tree.complexity, explained))
}

results <- parallel::mclapply(seq_along(taxa), study, mc.cores = as.integer(Sys.getenv("THREADS")))
for (result in results) if (inherits(result, "try-error")) stop(result)
gather <- function(part) do.call(rbind, lapply(results, `[[`, part))
stopifnot("no taxon has a model" = !is.null(gather("cells")))
answer(gather("cells"), "predictions/1_brts_pred_ceamarc.tsv")
answer(gather("score"), "validation/1_brts_validation_ceamarc.tsv", header = FALSE)
R

echo "==> taxa"
r <<'R'
library(taxonomyCleanr)
presence <- read.delim("final_answer/presence.tsv")[-(1:2)]
presence <- presence[!grepl("(sp.1|sp[0-9])$", names(presence))]
has_model <- names(presence) %in% read.delim("final_answer/predictions/1_brts_pred_ceamarc.tsv")$spe
answer(data.frame(Taxa = names(presence), Model = ifelse(has_model, "Yes", "No"), Occurences = colSums(presence)),
       "models.tsv")
writeLines(names(presence)[has_model], "final_answer/taxa.txt")
writeLines(as.character(trim_taxa(names(presence)[has_model])), "final_answer/taxa_clean.txt")
R

# Both steps that follow cluster in this way.
cat >clusters.R <<'R'
library(cluster)
clusters <- function(predictions, k) {
    by_taxon <- as.data.frame(split(predictions$pred, factor(predictions$taxon, unique(predictions$taxon))))
    clara(by_taxon, k, metric = "manhattan", samples = 10, sampsize = min(nrow(by_taxon), ncol(by_taxon) + 2 * k))
}
R

echo "==> estimate"
r <<'R'
source("clusters.R")
predictions <- read.delim("final_answer/predictions/1_brts_pred_ceamarc.tsv")
names(predictions) <- c("lat", "long", "pred", "taxon")
predictions <- predictions[predictions$taxon %in% readLines("final_answer/taxa.txt"), ]
answer(predictions, "selected_predictions.tsv")
png("final_answer/silhouette_by_k.png")
plot(2:10, sapply(2:10, function(k) clusters(predictions, k)$silinfo$avg.width), type = "b",
     xlab = "Number of clusters", ylab = "Mean silhouette width")
invisible(dev.off())
R

echo "==> cluster"
r <<'R'
source("clusters.R")
predictions <- read.delim("final_answer/selected_predictions.tsv")
result <- clusters(predictions, 7)
png("final_answer/silhouette.png")
plot(silhouette(result))
invisible(dev.off())
answer(cbind(predictions[seq_along(result$clustering), c("lat", "long")], cluster = result$clustering), "clusters.tsv")
R

echo "==> map"
r in-env r-tmap <<'R'
library(sf)
library(tmap)
cells <- st_as_sf(read.delim("final_answer/clusters.tsv"), coords = c("long", "lat"), crs = 4326)
cells$cluster <- factor(cells$cluster)
map <- tm_shape(cells) +
    tm_dots("cluster", tm_scale_categorical(values = "brewer.accent"), tm_legend("Ecoregion"), size = 0.3) +
    tm_grid(alpha = 0.2) + tm_xlab("Longitude") + tm_ylab("Latitude") + tm_scalebar() +
    tm_compass(position = c("left", "top")) + tm_layout(frame = FALSE)
tmap_save(map, "final_answer/ecoregions.png", width = 8, height = 8, dpi = 150)
R
