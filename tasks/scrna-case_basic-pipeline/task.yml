format: 1
title: Filter, cluster and annotate single cells
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/scrna-case_basic-pipeline
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Wendi Bacon
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/4167fc857607e408987debfcba5524d1ed43267b/topics/single-cell/tutorials/scrna-case_basic-pipeline/workflows/Filter-plot-and-explore-single-cell-RNA-seq-data-with-Scanpy.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/single-cell/tutorials/scrna-case_basic-pipeline/workflows/Filter-plot-and-explore-single-cell-RNA-seq-data-with-Scanpy-tests.yml
# The tutorial has several workflows, and which one GTN-bench uses is not known. This one has 37 steps. The older "CS3"
# one fits the benchmark's 41 better, but runs scanpy-scripts, which locks only with bioconda: PyPI has no Linux wheel
# of its dependency mnnpy.
# The single-cell tasks share these versions, and so their layers. louvain needs pkg_resources.
packages:
  conda:
    - python=3.11
    - setuptools<81
    - pandas<2.1
    - scipy<1.14
    - scikit-learn<1.6
    - matplotlib-base<3.10
    - umap-learn<0.5.8  # later ones call an option of scikit-learn 1.6
not_verified: >-
  Upstream's test cannot be judged as it is written: five of its six outputs have their assertions outside `asserts`,
  and keys are repeated. The case `tutorial` has its input, which is on Zenodo, and has not been run.
beyond_workflow: [min_log_genes, min_log_counts, max_mito_percent, condition, covariate, marker_genes, clusters]
optional_steps:
  describe: &look It only lets the analyst look at the data. No output holds its result.
  violin-genotype: *look
  violin-sex: *look
  violin-batch: *look
  scatter-genes-counts: *look
  scatter-genes-mito: *look
  scatter-counts-mito: *look
  violin-genes: *look
  violin-counts: *look
  violin-mito: *look
  plot-variance: *look
  plot-tsne: *look
  plot-pca: *look
  plot-umap: *look
scoring:
  outputs:
    cells.tsv:
      {metric: table, key: cell, columns: [n_genes_by_counts, total_counts, pct_counts_mito], absolute: 0.01}
    genes.tsv: {metric: table, key: gene, columns: [n_cells_by_counts, total_counts]}
    clusters.tsv: {metric: clusters, item: cell, cluster: cluster, weight: 4, tolerance: 0.02}
    # A simulated type has 110 markers, and two tests may differ in which 10 they leave out.
    cluster_markers.tsv: {metric: set, column: [group, names], weight: 3, tolerance: 0.1}
    condition_markers.tsv: {metric: set, column: [group, names], weight: 1.5, tolerance: 0.1}
    # Only the object's keys and the kind of picture can be checked, so these weigh little.
    annotated.h5ad: {metric: assertions, weight: 0.25, derives_from: annotate}
    cell_types.png: {metric: picture, weight: 0.25, derives_from: inputs}
resources:
  threads: 2
  memory: 8G
  time: 30m
