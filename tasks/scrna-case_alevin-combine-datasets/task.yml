format: 1
title: Combine seven single-cell libraries and annotate their cells
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/scrna-case_alevin-combine-datasets
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Julia Jakiela and Wendi Bacon
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/Combining-datasets-after-pre-processing-ARCHIVE.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/459f2d8ee1501cd5e302fbce46617fc63b28af33/topics/single-cell/tutorials/scrna-case_alevin-combine-datasets/workflows/Combining-datasets-after-pre-processing-test.yml
tools:
  anndata:
    version: "0.10.9"
    reason: The single-cell tasks share this release.
  scanpy:
    version: "1.10.2"
    reason: The single-cell tasks share this release.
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
  Upstream's inputs are on Zenodo, and its test has not been run. It compares four HDF5 files byte for byte, which
  another release of anndata or HDF5 is unlikely to pass.
beyond_workflow: [packed_cells, data_note, library_totals]
resources:
  threads: 2
  memory: 8G
  time: 20m
