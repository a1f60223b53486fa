# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: mrsa-nanopore
channels:
  - conda-forge
  - bioconda
dependencies:
  - bandage_ng=2022.09
  - bwa-mem2=2.2.1
  - polypolish=0.5.0
  - quast=5.2.0
  - python
  - pip
  - pip:
      - nanoplot==1.41.0
