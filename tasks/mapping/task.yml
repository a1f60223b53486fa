format: 1
title: Map paired reads to a genome and filter the alignments
benchmark: gtn
origin: Galaxy Training Network, sequence-analysis/mapping (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/b653b660d83e06b8165039ff123d1e49d92751d2/topics/sequence-analysis/tutorials/mapping/workflows/mapping.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6b4b0f1e0e7fceee4a94c8fcb6654f9c5dd8cc72/topics/sequence-analysis/tutorials/mapping/workflows/mapping-tests.yml
tools:
  multiqc:
    source: pypi
    version: "1.19"
    reason: PyPI has no wheel of 1.9, which the workflow pins. Releases after 1.19 bring a browser engine with them.
data_packages: [bowtie2-examples]
optional_steps:
  browse: JBrowse 1 is only on bioconda, and no checked output depends on it.
# The workflow's input has no label, Galaxy supplies the genome, and the report is not among its labelled outputs.
beyond_workflow: [reads, genome, aligner_index, quality_report]
resources:
  threads: 2
  memory: 4G
  time: 15m
