# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# ucsc-wigtobigwig (step bigwig) is left out: toolkit lock consensus-peaks-chip-sr --channel bioconda
name: consensus-peaks-chip-sr
channels:
  - conda-forge
dependencies:
  - python
  - pip
  - pip:
      - multiqc==1.19
      - pybigwig
