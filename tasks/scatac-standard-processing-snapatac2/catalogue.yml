format: 1
galaxy_tools:
  # The wrapper installs scanpy-scripts, but runs none of it: its own script imports only scanpy and anndata.
  ebi-gxa/anndata_ops/anndata_ops/1.9.3+galaxy0: [scanpy=1.9.3, anndata]
