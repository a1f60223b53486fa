format: 1
title: Clean metatranscriptome reads and remove their ribosomal RNA
benchmark: gtn
origin: >-
  Galaxy Training Network, microbiome/metatranscriptomics-short (Hiltemann et al., PLoS Comput Biol 19(1), e1010752,
  2023). The tutorial has four workflows, and which of them GTN-bench uses is not known. This is the first,
  preprocessing; that choice is model-labelled.
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/604d1261ba4f/topics/microbiome/tutorials/metatranscriptomics-short/workflows/workflow1_preprocessing.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/4d7b74743c937b36b16bd821436725dabf982569/topics/microbiome/tutorials/metatranscriptomics-short/workflows/workflow1_preprocessing-tests.yml
# The reference has the parameters of these steps in the tutorial's long version, whose tools have the same versions.
tools:
  multiqc:
    source: pypi
    version: "1.19"
    reason: The workflow pins 1.27, but releases after 1.19 bring a browser engine with them.
data_packages: [iva, r-bioc-dada2]
# Galaxy supplies the databases, and the interlaced reads are not among the workflow's labelled outputs.
beyond_workflow: [rrna_databases, interlaced_reads]
resources:
  threads: 2
  memory: 4G
  time: 15m
