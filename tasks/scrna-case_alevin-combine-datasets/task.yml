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
# The single-cell tasks share these versions, and so their layers. The pinned anndata and Scanpy predate later ones.
packages:
  conda:
    - python=3.11
    - setuptools<81
    - pandas<2  # anndata 0.10.3 cannot concatenate with 2.0
    - scipy<1.14
    - scikit-learn<1.6
    - matplotlib-base<3.10
not_verified: >-
  Upstream's inputs are on Zenodo, and its test has not been run. It compares four HDF5 files byte for byte, which
  another release of anndata or HDF5 is unlikely to pass.
beyond_workflow: [cell_quality, library_totals]
scoring:
  outputs:
    cell_quality.tsv:
      {metric: table, key: cell, columns: [batch, total_counts, pct_counts_mito], absolute: 0.01, weight: 5}
    library_totals.tsv:
      {metric: table, key: batch, columns: [genotype, sex, cells, counts, mito_counts], weight: 3}
    # These follow from the number of cells in each library.
    sex.tsv: {metric: assertions, weight: 0.25}
    genotype.tsv: {metric: assertions, weight: 0.25}
    cell_metadata.tsv: {metric: assertions, weight: 0.5}
    # No metric reads an h5ad file. Only its keys and its source are checked, so it weighs little.
    combined.h5ad: {metric: assertions, weight: 0.25, derives_from: concatenate}
    with_metadata.h5ad: {metric: assertions, weight: 0.25, derives_from: annotate}
    batched.h5ad: {metric: assertions, weight: 0.25, derives_from: name-batches}
    annotated.h5ad: {metric: assertions, weight: 0.25, derives_from: concatenate}
resources:
  threads: 2
  memory: 8G
  time: 20m
