# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: braker3
channels:
  - conda-forge
  - bioconda
dependencies:
  - biopython=1.79
  - numpy
  - braker3=3.0.8
  - busco==5.8.0
  - jbrowse=1.16.11
  - python
  - pip
  - pip:
      - omamer
      - omark
