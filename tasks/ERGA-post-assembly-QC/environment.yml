# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: ERGA-post-assembly-QC
channels:
  - conda-forge
  - bioconda
dependencies:
  - bandage_ng=2022.09
  - bwa-mem2=2.2.1
  - genomescope2=2.0
  - gfastats=1.3.6
  - merqury=1.3
  - meryl=1.3
  - pretextmap=0.1.9
  - pretextsnapshot=0.0.3
  - smudgeplot=0.2.5
  - python
  - pip
  - pip:
      - bellerophon==1.0
      - blobtoolkit==4.0.7
