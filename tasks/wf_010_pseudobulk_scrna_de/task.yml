format: 1
title: Sum single cells into pseudobulk samples, and test genes between disease groups
benchmark: iwc
origin: >-
  IWC workflow scRNAseq/pseudobulk-worflow-decoupler-edger 0.1.1, by Diana Chiang Jurado, Pavankumar Videm and
  Pablo Moreno
licence: CC-BY-4.0
# Upstream's test is not listed, since it would become a case that checks nothing.
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/scRNAseq/pseudobulk-worflow-decoupler-edger/pseudo-bulk_edgeR.ga
    sha256: 0d5d8bbb5762372fb1f41b05034fc53bbe0a936ed72d3891088f9ff4567b7c6b
# These are among the versions of pseudobulk-analysis, so that the two share layers.
packages:
  conda:
    - python=3.11
    - anndata==0.10.9
    - pandas<2.1
    - scipy<1.14  # this decoupler uses the attribute `A` of sparse matrices
    - numba<0.59  # 0.60 cannot compile its call of `arange`
not_verified: >-
  Upstream's test checks nothing as it is written: no assertion is under `asserts`. The case `covid` has its input,
  which is on Zenodo, and has not been run.
# The benchmark's answer is not among the workflow's outputs.
beyond_workflow: [pseudobulk_counts, differential_expression, method]
scoring:
  metric: pseudobulk_de_composite
  variants: [edger, deseq2]
resources:
  threads: 1
  memory: 8G
  time: 20m
