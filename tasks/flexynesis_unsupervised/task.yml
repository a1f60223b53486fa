format: 1
title: Embed single cells without labels and cluster them
benchmark: gtn
origin: >-
  Galaxy Training Network, statistics/flexynesis_unsupervised
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Amirhossein Naghsh Nilchi
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/statistics/tutorials/flexynesis_unsupervised/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6fe92a571a23362cd44a06839c14f575fb8d3e90/topics/statistics/tutorials/flexynesis_unsupervised/workflows/main_workflow-tests.yml
# Flexynesis's heavy dependencies, in builds without CUDA or MKL.
# pandas, plotnine and Matplotlib stay in the series that Flexynesis 0.2.20 was released with.
packages:
  conda:
    - python=3.11
    - setuptools<81
    - pytorch 2.7.* cpu_generic*
    - torchvision 0.22.*
    - xgboost 3.0.* cpu*
    - pandas<3
    - plotnine<0.15
    - matplotlib-base<3.11
    - lightning
    - lifelines
    - python-louvain
    - scikit-optimize
    - scikit-survival
    - umap-learn
scoring:
  outputs:
    # No two models have the same embeddings. Sound ones agree on the clusters, where the types are clear.
    graph_clusters.tsv: {metric: clusters, item: ID, cluster: louvain_cluster, tolerance: 0.05, weight: 20}
    kmeans_clusters.tsv: {metric: clusters, item: ID, cluster: optimal_kmeans_cluster, tolerance: 0.05, weight: 20}
    graph_scores.tsv: &agreement {metric: numbers, numbers: [AMI, ARI], absolute: 0.02, combine: lowest, weight: 2}
    kmeans_scores.tsv: *agreement
    # A plot's content cannot be read, so it only needs the form that is asked for, and weighs little.
    type_plots: &plots {metric: assertions, derives_from: inputs}
    cluster_plots: *plots
    concordance_plots: *plots
resources:
  threads: 2
  memory: 8G
  time: 30m
