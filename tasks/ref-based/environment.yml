# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: ref-based
channels:
  - conda-forge
  - bioconda
dependencies:
  - datamash
  - numpy
  - pandas=1.2.4
  - bioconductor-org.dm.eg.db
  - bioconductor-pathview=1.34.0
  - python
  - pip
  - pip:
      - bcbio-gff==0.6.4
