# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: mrsa-illumina
channels:
  - conda-forge
  - bioconda
dependencies:
  - bandage_ng=2022.09
  - falco=1.2.4
  - quast=5.2.0
