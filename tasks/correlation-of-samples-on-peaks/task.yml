format: 1
title: Correlate samples by their coverage of peaks
benchmark: iwc
origin: >-
  IWC workflow epigenetics/correlation-of-samples-on-peaks, by Lucille Delisle, Alexandre Mayran and Olusegun E. Adebayo
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/correlation-of-samples-on-peaks.ga
    sha256: 0aea8716433cbf3ba65f8af0828b0e881080fe5615abe61937f73850de990a1f
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/correlation-of-samples-on-peaks-tests.yml
    sha256: 7a8bfea7d5a52119e5bc01d4aecb6006c94580bc7479d1061696a3bfcf10a55b
# The test compares the plot byte for byte. That takes conda-forge's build of this matplotlib, for its FreeType, and a
# Pillow that still compresses with zlib.
packages:
  conda: [python=3.11, matplotlib-base=3.7.1, "numpy<2", "pillow<12", scipy=1.11]
  without:
    numpydoc: It only builds the documentation of deepTools.
  build:
    deeptoolsintervals: {conda: [zlib]}  # it links zlib, and does not say so
beyond_workflow: [table of correlations]
scoring:
  outputs:
    counts.tsv: {metric: table, key: [1, 2, 3], weight: 5}
    correlations.tsv: {metric: table, key: [first, second], columns: spearman, absolute: 0.002, weight: 3}
    # No metric reads the archive by meaning, so it weighs little. The heatmap has no rule: one with the right numbers
    # from another program looks less like the target than a scrambled one does.
    coverage.npz: {metric: assertions, weight: 0.4, derives_from: inputs}
resources:
  threads: 1
  memory: 2G
  time: 10m
