# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: taxonomic-profiling
channels:
  - conda-forge
  - bioconda
dependencies:
  - bracken=3.1
  - kraken-biom=1.2.0
  - krakentools=1.2
