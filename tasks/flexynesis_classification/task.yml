format: 1
title: Classify breast tumours by subtype from omics data
benchmark: gtn
origin: >-
  Galaxy Training Network, statistics/flexynesis_classification
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Amirhossein Naghsh Nilchi
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/statistics/tutorials/flexynesis_classification/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/statistics/tutorials/flexynesis_classification/workflows/main_workflow-tests.yml
# This is the workflow's later revision. An earlier one also ran TabPFN, which downloads its weights when it is used.
# Flexynesis's heavy dependencies, in builds without CUDA or MKL. The three Flexynesis tasks share their layers.
# pandas, plotnine and Matplotlib stay in the series that Flexynesis 0.2.20 was released with.
# The plotting steps pin another Flexynesis. Their `requirements` in the rubric give its environment the same builds.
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
beyond_workflow:
  - target
  - niter1 pca embedding plots + pr-curve
  - niter5 pca embedding plots + pr-curve
  - classes_1
  - classes_5
scoring:
  outputs:
    # No two networks have the same embeddings or importances. Sound ones agree on these, where the subtypes are clear.
    classes_1.tsv: &classes {metric: table, key: sample_id, columns: [predicted_label], weight: 30}
    classes_5.tsv: *classes
    results_1/job.stats.tsv: &stats {metric: numbers, numbers: [balanced_acc], absolute: 0.05, weight: 2}
    results_5/job.stats.tsv: *stats
    # A plot's content cannot be read, so it only needs the form that is asked for, and weighs little.
    plots_1: &plots {metric: assertions, derives_from: inputs}
    plots_5: *plots
    umap_1: *plots
    umap_5: *plots
resources:
  threads: 2
  memory: 8G
  time: 30m
