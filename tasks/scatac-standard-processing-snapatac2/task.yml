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
  anndata:
    version: "0.10.9"
    reason: The single-cell tasks share this release.
  scanpy:
    version: "1.10.2"
    reason: The single-cell tasks share this release.
  python-kaleido:
    version: "0.2.1"
    reason: The wrapper pins it, and later releases need a browser beside them.
# The single-cell tasks share these versions, and so their layers. SnapATAC2 and MAGIC need pandas before 2.1,
# decoupler needs SciPy before 1.14, and louvain needs pkg_resources.
packages:
  conda:
    - python=3.11
    - setuptools<81
    - scanpy==1.10.2
    - anndata==0.10.9
    - pandas<2.1
    - scipy<1.14
    - scikit-learn<1.6
    - matplotlib-base<3.10
    - umap-learn<0.5.8  # later ones call an option of scikit-learn 1.6
    - pyarrow  # its wheel would load Debian's libstdc++, which is too old for conda's llvmlite
  without:
    macs3: It has no wheel, and SnapATAC2 needs it only to call peaks, which the workflow does not do.
not_verified: >-
  Upstream's inputs are on Zenodo, and its test has not been run. It compares six plots byte for byte, which other
  releases of the plotting libraries are unlikely to pass.
beyond_workflow: [simulator, data_note, cell_quality]
resources:
  threads: 2
  memory: 8G
  time: 30m
