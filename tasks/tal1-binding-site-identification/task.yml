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
  deeptools:
    source: debian
    reason: PyPI's deepTools needs deeptoolsintervals, which has no wheel.
  macs2:
    source: debian
    reason: PyPI has no wheel of it.
data_packages: [bowtie-examples]
# Galaxy supplies the genome and its size, and the plots are not among the workflow's labelled outputs.
beyond_workflow: [genome, effective_genome_size, plots]
resources:
  threads: 2
  memory: 4G
  time: 30m
