# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# thermorawfileparser (step convert-fractions, convert-samples) is left out: toolkit lock encyclopedia --channel bioconda
name: encyclopedia
channels:
  - conda-forge
  - bioconda
dependencies:
  - encyclopedia=1.2.2
