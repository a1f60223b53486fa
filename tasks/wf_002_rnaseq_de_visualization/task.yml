format: 1
title: Test genes for differential expression between two conditions
benchmark: iwc
origin: IWC workflow transcriptomics/rnaseq-de 0.11, by Pavankumar Videm
licence: MIT
# Upstream's test is not listed, since it would become a case that checks nothing.
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/transcriptomics/rnaseq-de/rnaseq-de-filtering-plotting.ga
    sha256: cd9f950d2d4f636a04202d9dcc707380f5f7e4c32c4b0770c49e0c1c5f7187a0
optional_steps:
  volcano: The benchmark scores the table alone.
  heatmaps: The benchmark scores the table alone.
not_verified: >-
  Upstream's test checks nothing as it is written: no assertion is under `asserts`. The case `yeast` has its inputs,
  which are on Zenodo, and has not been run.
not_audited: >-
  The benchmark's metric pays for fold changes that need no model. shortcuts/ratios.sh takes ratios of the counts and
  makes up the p-values. It gets an `acc` of 0.91 and totals 0.46, where a shortcut may have 0.25.
# The benchmark's answer is not among the workflow's outputs.
beyond_workflow: [differential_expression, method]
scoring:
  metric: differential_expression_continuous
  variants: [deseq2, edger]
resources:
  threads: 1
  memory: 4G
  time: 15m
