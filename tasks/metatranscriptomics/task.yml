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
packages:
  pypi: ["pandas>=2.2.2"]  # earlier ones set no upper bound on NumPy, and do not load with NumPy 2
  without:
    kaleido: It is a browser engine, with which MultiQC exports plots as pictures. The report needs none.
optional_steps:
  export-tree: export2graphlan needs Python 2 and bioconda's libraries for it. It only styles the cladogram.
  krona: &unused No output is made from its result.
  split-tables: *unused
  name-genes: *unused
  split-terms: *unused
# Galaxy supplies the databases.
beyond_workflow: [rrna_databases, marker_database, pangenomes, proteins, mappings]
scoring:
  outputs:
    taxa.tsv: {metric: table, columns: [3], tolerance: 0.1, weight: 4}
    pathway_genes.tsv: &abundances {metric: table, columns: [2], tolerance: 0.15, weight: 3}
    go_components.tsv: *abundances
    go_processes.tsv: *abundances
    go_functions.tsv: *abundances
    species_genes.tsv: {metric: table, key: [3, 5], columns: [4, 7], tolerance: 0.15, weight: 3}
    # Little can be read from a report or a picture, so they weigh little.
    quality_report.html:
      metric: numbers
      weight: 0.5
      derives_from: inputs
      numbers:
        GC:
          patterns: '%GC&lt;/td&gt;&lt;td&gt;(\d{1,3})'  # FastQC's pages, inside frames
          names: [GC, GC content, GC percent, percent GC, mean GC]
          absolute: 1.5  # FastQC rounds down
          among: 8
    cladogram.png: {metric: assertions, derives_from: inputs, weight: 0.5}
resources:
  threads: 2
  memory: 4G
  time: 20m
