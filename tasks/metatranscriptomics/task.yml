format: 1
title: Find which microbes of a community are active, and what they express
benchmark: gtn
origin: >-
  Galaxy Training Network, microbiome/metatranscriptomics (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/microbiome/tutorials/metatranscriptomics/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/microbiome/tutorials/metatranscriptomics/workflows/main_workflow-tests.yml
tools:
  humann:
    source: pypi
    version: 4.0.0a2
    reason: The workflow pins 3.9, which PyPI has only as source. This alpha is the one release with a wheel.
  multiqc:
    source: pypi
    version: "1.19"
    reason: The workflow pins 1.27, but releases after 1.19 bring a browser engine with them.
packages:
  pypi: ["pandas>=2.2.2"]  # earlier ones set no upper bound on NumPy, and do not load with NumPy 2
data_packages: [r-bioc-dada2]
optional_steps:
  export-tree: export2graphlan is only on bioconda, since PyPI has no wheel of it. It only styles the cladogram.
not_verified: >-
  The image has HUMAnN 4.0.0a2, which refuses the databases that the workflow uses with 3.9. The upstream case takes
  those of HUMAnN 4, and MetaPhlAn's of October 2022 to match, so its assertions may not hold.
# Galaxy supplies the databases. The substitute case has shorter reads, and a small set of markers to index.
beyond_workflow: [rrna_databases, marker_database, markers, pangenomes, proteins, mappings, minimum_length]
resources:
  threads: 2
  memory: 4G
  time: 20m
