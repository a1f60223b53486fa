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
not_verified: >-
  Upstream's test is wrong: it gives the bone marrow cells of another tutorial as inputs, and expects TCGA patients in
  the outputs. Its inputs are on Zenodo, and it has not been run.
beyond_workflow: [cohort, data_note]
resources:
  threads: 2
  memory: 8G
  time: 30m
