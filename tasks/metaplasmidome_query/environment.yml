# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# galaxy-ops 1.1.0 (step count-features) is left out: toolkit lock metaplasmidome_query --channel bioconda
name: metaplasmidome_query
channels:
  - conda-forge
dependencies:
  - datamash
  - r-base
  - r-ggplot2=3.4.0
  - rpy2=3.3.2
