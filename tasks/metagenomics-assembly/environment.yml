# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: metagenomics-assembly
channels:
  - conda-forge
  - bioconda
dependencies:
  - coverm=0.7.0
  - quast=5.3.0
