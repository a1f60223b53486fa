format: 1
title: Compare the binding sites of TAL1 in two cell types
benchmark: gtn
origin: >-
  Galaxy Training Network, epigenetics/tal1-binding-site-identification (Hiltemann et al., PLoS Comput Biol 19(1),
  e1010752, 2023)
licence: CC-BY-4.0
# This is the workflow of 57 steps, as GTN-bench counts them. The file that ends in -tests.yml is for a later one, with
# other outputs.
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/43560e5ba5bc00c7627e381db5c98922a40bad2d/topics/epigenetics/tutorials/tal1-binding-site-identification/workflows/tal1-binding-site-identification-workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/d69403c3394b66298bf8322e8d2eb2a51aa8f9c0/topics/epigenetics/tutorials/tal1-binding-site-identification/workflows/tal1-binding-site-identification-workflow-test.yml
tools:
  macs2:
    source: debian
    version: "2.2.7.1"
    reason: The workflow's 2.1.1 needs Python 2, and PyPI has it only as source, which is built with 3.7 or newer.
packages:
  conda: [python=3.8]
  pypi: ["numpy<1.24", "matplotlib<3.2", "plotly<7"]  # deepTools 3.3.2 is older than these, and sets no upper bounds
  without:
    numpydoc: It only builds the documentation of deepTools.
  build:
    deeptoolsintervals: {conda: [zlib]}  # it links zlib, and does not say so
# Galaxy supplies the genome and its size. The plots and the counts are not among the workflow's labelled outputs. The
# substitute case samples fewer bins, to be quick.
beyond_workflow: [genome, effective_genome_size, sampled_bins, plots, mapped_reads]
scoring:
  # The plots cannot be checked by meaning, so they count only as steps.
  outputs:
    shared_peaks.bed: &peaks {metric: intervals, weight: 2, tolerance: 0.05}
    g1e_peaks.bed: *peaks
    megakaryocyte_peaks.bed: *peaks
    mapped_reads.tsv: {metric: table, key: sample, columns: mapped, tolerance: 0.02}
resources:
  threads: 1
  memory: 4G
  time: 30m
