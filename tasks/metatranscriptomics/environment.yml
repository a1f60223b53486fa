# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# export2graphlan 0.20 (step export-tree) is left out: toolkit lock metatranscriptomics --channel bioconda
name: metatranscriptomics
channels:
  - conda-forge
dependencies:
  - glpk
  - python
  - pip
  - pip:
      - galaxy-sequence-utils
      - humann==4.0.0a2
      - multiqc==1.19
