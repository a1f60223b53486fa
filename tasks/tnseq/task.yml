format: 1
title: Find essential genes by transposon insertion sequencing
benchmark: gtn
origin: Galaxy Training Network, genome-annotation/tnseq (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/80b2049318222325163623e21752ffa54dd1daa6/topics/genome-annotation/tutorials/tnseq/workflows/essential-genes-detection-transposon-insertion-sequencing-workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/43560e5ba5bc00c7627e381db5c98922a40bad2d/topics/genome-annotation/tutorials/tnseq/workflows/essential-genes-detection-transposon-insertion-sequencing-workflow-test.yml
tools:
  biopython:
    source: pypi
    reason: Its wheel uses the same NumPy as deepTools and TRANSIT. It has no pin.
packages:
  conda: [python=3.8]
  pypi: ["numpy<1.24", "matplotlib<3.2", "plotly<7"]  # deepTools 3.3.2 is older than these, and sets no upper bounds
  without:
    numpydoc: It only builds the documentation of deepTools.
  build:
    deeptoolsintervals: {conda: [zlib]}  # it links zlib, and does not say so
# The workflow gives its counts no label. The substitute case asks the sampler for fewer samples, to be quick.
beyond_workflow: [samples, site_counts]
scoring:
  outputs:
    site_counts.tsv: {metric: table, key: [1, 2], weight: 3}
    essential_both.tsv: {metric: set, column: 1}
    essential_control.tsv: {metric: set, column: 1}
    essential_condition.tsv: {metric: set, column: 1}
resources:
  threads: 1
  memory: 4G
  time: 15m
