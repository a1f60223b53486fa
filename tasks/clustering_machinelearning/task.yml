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
beyond_workflow: [iris columns, circles columns, moon columns, cluster_sizes]
resources:
  threads: 1
  memory: 2G
  time: 10m
