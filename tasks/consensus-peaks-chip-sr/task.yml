format: 1
title: Find the peaks that single-end ChIP-seq replicates share
benchmark: iwc
origin: IWC workflow epigenetics/consensus-peaks (consensus-peaks-chip-sr), by Lucille Delisle
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/consensus-peaks-chip-sr.ga
    sha256: dd038e748a2f31a546250ff3b77ade6e6bb2b65b41c2bc74f3a71c473225c29f
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/consensus-peaks-chip-sr-tests.yml
    sha256: d9f065aa79ba71b458488ec9832afb07d934fa7eef2b8bdbabd6ee57e34fa85c
# This deepTools is older than NumPy 2.
packages:
  conda: [python=3.11, matplotlib-base=3.7.1, "numpy<2", "pillow<12", scipy=1.11]
  without:
    kaleido: It is a browser engine, with which MultiQC exports plots as pictures. The report needs none.
    numpydoc: It only builds the documentation of deepTools.
  build:
    deeptoolsintervals: {conda: [zlib]}  # it links zlib, and does not say so
omitted_steps:
  overlap-rule: Galaxy needs it to put a number into a filter. The reference uses a variable.
  smallest-to-parameter: The reference uses a variable.
  replicates-to-parameter: The reference uses a variable.
  repeat-smallest: Galaxy needs it and the next two to give each replicate the same number. The reference has a loop.
  split-smallest: The reference has a loop.
  copies-to-parameters: The reference has a loop.
# Galaxy takes the chromosome lengths from its own tables. No metric reads a bigWig, so a table sums it up.
beyond_workflow: [chromosome_lengths, window_means]
scoring:
  outputs:
    replicate_peaks/rep1.narrowPeak: &peaks {metric: intervals, overlap: 0.8, tolerance: 0.05}
    replicate_peaks/rep2.narrowPeak: *peaks
    replicate_peaks/rep3.narrowPeak: *peaks
    pooled.narrowPeak: {metric: intervals, overlap: 0.8, tolerance: 0.05, weight: 2}
    consensus.narrowPeak: {metric: intervals, overlap: 0.8, tolerance: 0.05, weight: 4}
    windows.tsv: {metric: table, key: [chrom, start], columns: coverage, tolerance: 0.03, weight: 2}
    # These cannot be checked by meaning, so they weigh little.
    average.bigwig: {metric: assertions, weight: 0.3, derives_from: inputs}
    report.html: {metric: assertions, weight: 0.3, derives_from: call-each}
resources:
  threads: 1
  memory: 4G
  time: 15m
