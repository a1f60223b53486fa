# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: somatic-variant-discovery
channels:
  - conda-forge
  - bioconda
dependencies:
  - r-base
  - control-freec=11.6
