format: 1
title: Predict survival from omics data and find its markers
benchmark: gtn
origin: >-
  Galaxy Training Network, statistics/flexynesis_survival
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Amirhossein Naghsh Nilchi
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/statistics/tutorials/flexynesis_survival/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6fe92a571a23362cd44a06839c14f575fb8d3e90/topics/statistics/tutorials/flexynesis_survival/workflows/main_workflow-tests.yml
# Flexynesis's heavy dependencies, in builds without CUDA or MKL. The three Flexynesis tasks share their layers.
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
  pypi: [rdata==1.1.0]  # reads the R data file of the case adrenal
data_packages: [r-bioc-multiassayexperiment]
not_verified: >-
  Upstream's test is wrong: it gives the bone marrow cells of another tutorial as inputs, and expects TCGA patients in
  the outputs. Its inputs are on Zenodo, and it has not been run.
beyond_workflow: [markers, risk_groups]
scoring:
  outputs:
    # No two models have the same embeddings or risks. Sound ones agree on these, where the groups are clear.
    risk_groups.tsv: {metric: table, key: sample_id, columns: [risk_groups], weight: 40}
    markers.txt: {metric: set, tolerance: 0.1, weight: 8}
    results/job.stats.tsv: {metric: numbers, numbers: [cindex], absolute: 0.05, weight: 2}
    # A plot's content cannot be read, so it only needs the form that is asked for, and weighs little.
    survival_plots: &plots {metric: assertions, derives_from: inputs}
    risk_plots: *plots
resources:
  threads: 2
  memory: 8G
  time: 30m
