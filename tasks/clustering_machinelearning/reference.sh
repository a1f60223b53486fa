#!/bin/bash
# The GTN clustering workflow, with its parameters as today's scikit-learn spells them. It gives k-means no seed; one is
# set here so that runs repeat. Clusters are numbered from the largest down.
set -euo pipefail
mkdir -p final_answer

cat >cluster.py <<'PYTHON'
import json

import pandas as pd
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans

inputs = json.load(open("/inputs/job.json"))["inputs"]
DENSITY = {"iris": (0.5, 5), "circles": (0.2, 5), "moon": (0.3, 4)}

print("==> convert")
pd.read_csv(inputs["iris"]).to_csv("iris_all.tsv", sep="\t", index=False)

for name, (radius, neighbours) in DENSITY.items():
    table = pd.read_csv("iris_all.tsv", sep="\t") if name == "iris" else pd.read_csv(inputs[name])
    table.index += 1
    points = table[inputs.get(f"{name} columns") or table.select_dtypes("number").columns].dropna()
    points.to_csv(f"{name}.tsv", sep="\t", index=False)
    methods = {
        "hierarchical": AgglomerativeClustering(n_clusters=2, linkage="ward"),
        "kmeans": KMeans(n_clusters=2, init="k-means++", n_init=10, max_iter=300, tol=0.0001, random_state=0),
        "dbscan": DBSCAN(eps=radius, min_samples=neighbours, leaf_size=30),
    }
    for method, model in methods.items():
        print(f"==> {method}-{name}")
        found = pd.Series(model.fit_predict(points), points.index)
        by_size = {label: rank for rank, label in enumerate(found[found >= 0].value_counts().index, 1)}
        result = points.assign(cluster=found.map({**by_size, -1: -1}))
        result.to_csv(f"{method}_{name}.tsv", sep="\t", index=False)
        result["cluster"].to_csv(f"final_answer/{method}_{name}.tsv", sep="\t", index_label="row")
PYTHON
python -u cluster.py

cat >plot.R <<'R'
library(ggplot2)

draw <- function(name, folder) {
    cat("==> plot-", chartr("_", "-", name), "\n", sep = "")
    points <- read.delim(paste0(name, ".tsv"))
    picture <- ggplot(points, aes(.data[[names(points)[1]]], .data[[names(points)[2]]])) + ggtitle(name) + theme_bw()
    if (is.null(points$cluster)) {
        picture <- picture + geom_point()
    } else {
        # Set2 has eight colours, and DBSCAN may find more clusters.
        count <- length(unique(points$cluster))
        colours <- colorRampPalette(palette.colors(8, "Set 2"))(max(8, count))
        picture <- picture + geom_point(aes(colour = factor(cluster)), size = 2) +
            scale_colour_manual("cluster", values = colours)
    }
    ggsave(file.path(folder, paste0(name, ".png")), picture, width = 7, height = 7, dpi = 300)
}

for (table in c("circles", "moon")) draw(table, ".")
for (table in c("iris", "circles", "moon")) {
    for (method in c("hierarchical", "kmeans", "dbscan")) draw(paste0(method, "_", table), "final_answer")
}
R
Rscript plot.R
