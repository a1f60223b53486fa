format: 1
title: Find differentially expressed genes in pseudobulk samples
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/pseudobulk-analysis
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Diana Chiang Jurado, Pavankumar Videm and Pablo Moreno
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/single-cell/tutorials/pseudobulk-analysis/workflows/pseudo-bulk_edgeR.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/e9b06aba39a6272bc7cecc302e0eeb206ad54be0/topics/single-cell/tutorials/pseudobulk-analysis/workflows/pseudo-bulk_edgeR-tests.yml
# This is the workflow's release 0.1.1. A later one also inspects and filters the input, with anndata and scanpy.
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
    - numba<0.61  # later ones cannot compile this decoupler's call of `arange`
not_verified: >-
  Upstream's test checks nothing as it is written: no assertion is under `asserts`. The case `tutorial` has its input,
  which is on Zenodo, and has not been run. The task leaves edgeR's HTML report out, and names a contrast's files without
  the prefix `edgeR_`, which would give the tool away.
beyond_workflow: [packed_cells, data_note]
resources:
  threads: 2
  memory: 8G
  time: 20m
