format: 1
title: Cluster three tables in three ways
benchmark: gtn
origin: >-
  Galaxy Training Network, statistics/clustering_machinelearning
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/statistics/tutorials/clustering_machinelearning/workflows/clustering.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/1b78a7192357a31cb8b77f894be298abbb3e7673/topics/statistics/tutorials/clustering_machinelearning/workflows/clustering-test.yml
# The workflow pins ggplot2 2.2.1. The rubric leaves it open, so that the tasks with R share their layers.
data_packages: [python3-plotly, python3-vega-datasets, r-cran-palmerpenguins]
# The workflow fixes the columns, and keeps only pictures of the clusters.
beyond_workflow:
  - iris columns
  - circles columns
  - moon columns
  - hierarchical_iris
  - kmeans_iris
  - dbscan_iris
  - hierarchical_circles
  - kmeans_circles
  - dbscan_circles
  - hierarchical_moon
  - kmeans_moon
  - dbscan_moon
optional_steps:
  plot-circles: It is a first look at the data, and no output depends on it.
  plot-moon: It is a first look at the data, and no output depends on it.
scoring:
  outputs:
    # A border point may go to either of two dense clusters, and k-means may stop a few points short of its best.
    hierarchical_iris.tsv: &clusters {metric: clusters, item: row, cluster: cluster, tolerance: 0.05, weight: 10}
    kmeans_iris.tsv: *clusters
    dbscan_iris.tsv: *clusters
    hierarchical_circles.tsv: *clusters
    kmeans_circles.tsv: *clusters
    dbscan_circles.tsv: *clusters
    hierarchical_moon.tsv: *clusters
    kmeans_moon.tsv: *clusters
    dbscan_moon.tsv: *clusters
    # A plot shows where the points are. Which colour each has cannot be checked, so it weighs little.
    hierarchical_iris.png: &plot {metric: picture, compare: points, width: 2100, height: 2100, background: light}
    kmeans_iris.png: *plot
    dbscan_iris.png: *plot
    hierarchical_circles.png: *plot
    kmeans_circles.png: *plot
    dbscan_circles.png: *plot
    hierarchical_moon.png: *plot
    kmeans_moon.png: *plot
    dbscan_moon.png: *plot
resources:
  threads: 1
  memory: 2G
  time: 10m
