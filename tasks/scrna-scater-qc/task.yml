format: 1
title: Control the quality of single-cell RNA-seq libraries
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/scrna-scater-qc (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Graham Etherington, Nicola Soranzo and Pavankumar Videm
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6fe92a571a23362cd44a06839c14f575fb8d3e90/topics/single-cell/tutorials/scrna-scater-qc/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6fe92a571a23362cd44a06839c14f575fb8d3e90/topics/single-cell/tutorials/scrna-scater-qc/workflows/main_workflow-tests.yml
# The Galaxy tools also load two libraries that only bioconda has. workflowscriptscommon reads their command lines, and
# LoomExperiment passes the data between them. One R script needs neither, and rhdf5 writes the Loom file.
data_packages: [r-bioc-hsmmsinglecell]
optional_steps:
  plot: &unread No metric reads a PDF, so any picture would earn this step.
  plot-filtered: *unread
not_verified: >-
  Upstream's test checks only the sizes of files that scater 1.12 and LoomExperiment wrote, to about 5%. The image has
  scater 1.26 and writes Loom with rhdf5, so they may not hold.
# The workflow fixes these parameters in its steps. The three tables hold what its plots and its Loom file show.
beyond_workflow:
  - min_library_size
  - min_genes
  - max_mitochondrial_percent
  - colour_by
  - shape_by
  - cell_metrics
  - kept_genes
  - components
scoring:
  outputs:
    cells.tsv:
      metric: table
      key: cell
      columns: [library_size, genes, mitochondrial_percent, kept]
      tolerance: 0.001
      absolute: 0.01
      weight: 4
    genes.txt: {metric: set, column: 1, baseline: counts.txt, weight: 2}
    components.tsv: {metric: table, key: cell, columns: [PC1, PC2], tolerance: 0.02, absolute: 0.2, weight: 5}
    # No metric reads a Loom file or a PDF by its meaning, so they weigh little. The tables hold what they show.
    filtered.loom: &form {metric: assertions, derives_from: inputs, weight: 0.25}
    quality.pdf: *form
    filtered_quality.pdf: *form
    pca.pdf: *form
resources:
  threads: 2
  memory: 4G
  time: 10m
