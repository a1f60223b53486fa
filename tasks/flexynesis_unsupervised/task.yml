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
beyond_workflow: [packed_cells, data_note]
resources:
  threads: 2
  memory: 8G
  time: 30m
