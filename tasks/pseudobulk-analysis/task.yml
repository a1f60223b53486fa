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
packages:
  conda:
    - python=3.11
    - scanpy==1.10.2  # the case `pbmc` takes its cells from this release
    - anndata==0.10.9
    - pandas<2.1  # with anndata and Matplotlib, of this decoupler's time
    - matplotlib-base<3.10
    - scipy<1.14  # decoupler uses the attribute `A` of sparse matrices
    - numba<0.59  # 0.60 cannot compile its call of `arange`
not_verified: >-
  Upstream's test checks nothing as it is written: no assertion is under `asserts`. The case `tutorial` has its input,
  which is on Zenodo, and has not been run. The task leaves edgeR's HTML report out, and names a contrast's files without
  the prefix `edgeR_`, which would give the tool away.
# These two hold what the tables and the volcano plots show, under names that do not depend on the contrasts.
beyond_workflow: [fold_changes, significant_genes]
scoring:
  variants: [edger, limma]
  outputs:
    counts.tsv: {metric: table, key: gene, weight: 3}
    fold_changes.tsv:
      {metric: table, key: [contrast, gene], columns: [logFC], absolute: 0.1, tolerance: 0.05, weight: 3}
    significant.tsv: {metric: set, column: [contrast, gene, change], tolerance: 0.05, weight: 2}
    # Nothing checks what the plots show, so they weigh little.
    samples.png: {metric: assertions, weight: 0.2, derives_from: inputs}
    gene_filter.png: {metric: assertions, weight: 0.2, derives_from: inputs}
    volcano_plots: {metric: assertions, weight: 0.2, derives_from: test}
resources:
  threads: 2
  memory: 8G
  time: 20m
