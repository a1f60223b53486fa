format: 1
title: Cluster and annotate single cells by their open chromatin
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/scatac-standard-processing-snapatac2
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Timon Schlegel
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/02610aa142125fd9a046528d7b6638e1a785f65d/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/Standard-processing-of-10X-single-cell-ATAC-seq-data-with-SnapATAC2.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scatac-standard-processing-snapatac2/workflows/Standard-processing-of-10X-single-cell-ATAC-seq-data-with-SnapATAC2-tests.yml
tools:
  python-kaleido:
    version: "0.2.1"
    reason: The wrapper pins it, and later releases need a browser beside them.
# The single-cell tasks share these versions, and so their layers. MAGIC needs pandas before 2.1.
packages:
  conda:
    - python=3.11
    - setuptools<81
    - pandas<2  # anndata 0.10.3 cannot concatenate with 2.0
    - scipy<1.14
    - scikit-learn<1.6
    - matplotlib-base<3.10
    - umap-learn<0.5.8  # later ones call an option of scikit-learn 1.6
    - pyarrow  # its wheel would load Debian's libstdc++, which is too old for conda's llvmlite
  without:
    macs3: SnapATAC2 needs it only to call peaks, which the workflow does not do.
not_verified: >-
  Upstream's inputs are on Zenodo, and its test has not been run. It compares six plots byte for byte, which other
  releases of the plotting libraries are unlikely to pass.
beyond_workflow: [bam_cells, cell_quality, cells, marker_clusters]
# The other files weigh nothing, and count only through their steps: no metric can tell a right plot or h5ad file, and
# the one-column tables and the summary repeat cells.tsv.
scoring:
  outputs:
    bam_cells.tsv: {metric: table, key: barcode, columns: [n_fragment], weight: 1.5}
    # Programs define the enrichment in different ways. It shows in which cells are kept.
    cell_quality.tsv: {metric: table, key: barcode, columns: [n_fragment]}
    # Whether the four doublets are found is free.
    cells.tsv: {metric: clusters, item: barcode, cluster: cell_type, weight: 5, tolerance: 0.03}
    marker_clusters.tsv: {metric: table, key: gene, columns: [cell_type], weight: 2.5}
resources:
  threads: 2
  memory: 8G
  time: 30m
