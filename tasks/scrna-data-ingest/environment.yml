# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# r-monocle3 (step create) is left out: toolkit lock scrna-data-ingest --channel bioconda
name: scrna-data-ingest
channels:
  - conda-forge
  - bioconda
dependencies:
  - anndata=0.7.5
  - datamash=1.8
  - pandas
  - monocle3-cli=0.0.7
