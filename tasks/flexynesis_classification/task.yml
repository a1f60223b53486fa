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
tools:
  flexynesis:
    version: "0.2.20"
    reason: The other two Flexynesis tasks pin it, as did this workflow's earlier revision.
# The three Flexynesis tasks have these same packages, and so the same layers. The builds are those without CUDA or MKL.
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
    - scanpy
    - datamash
  pypi: [rdata==1.1.0]  # reads the R data file of the substitute cases
data_packages: [r-bioc-multiassayexperiment]
beyond_workflow:
  [cohort, data_note, niter1 pca embedding plots + pr-curve, niter5 pca embedding plots + pr-curve]
resources:
  threads: 2
  memory: 8G
  time: 30m
