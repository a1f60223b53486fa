format: 1
title: Filter, cluster and annotate single cells
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/scrna-case_basic-pipeline
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Wendi Bacon
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/4167fc857607e408987debfcba5524d1ed43267b/topics/single-cell/tutorials/scrna-case_basic-pipeline/workflows/Filter-plot-and-explore-single-cell-RNA-seq-data-with-Scanpy.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/single-cell/tutorials/scrna-case_basic-pipeline/workflows/Filter-plot-and-explore-single-cell-RNA-seq-data-with-Scanpy-tests.yml
# The tutorial has several workflows, and which one GTN-bench uses is not known. This one has 37 steps. The older "CS3"
# one fits the benchmark's 41 better, but runs scanpy-scripts, which locks only with bioconda: PyPI has no Linux wheel
# of its dependency mnnpy.
# The single-cell tasks share these versions, and so their layers. SnapATAC2 and MAGIC need pandas before 2.1,
# decoupler needs SciPy before 1.14, and louvain needs pkg_resources.
packages:
  conda:
    - python=3.11
    - setuptools<81
    - scanpy==1.10.2
    - anndata==0.10.9
    - pandas<2.1
    - scipy<1.14
    - scikit-learn<1.6
    - matplotlib-base<3.10
not_verified: >-
  Upstream's test cannot be judged as it is written: five of its six outputs have their assertions outside `asserts`,
  and keys are repeated. The case `tutorial` has its input, which is on Zenodo, and has not been run.
beyond_workflow:
  [packed_cells, data_note, min_log_genes, min_log_counts, max_mito_percent, condition, covariate, marker_genes]
resources:
  threads: 2
  memory: 8G
  time: 30m
