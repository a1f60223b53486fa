# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# bandage_ng (step draw) is left out: toolkit lock debruijn-graph-assembly --channel bioconda
name: debruijn-graph-assembly
channels:
  - conda-forge
dependencies: []
