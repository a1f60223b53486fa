# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: mirna-target-finder
channels:
  - conda-forge
  - bioconda
dependencies:
  - falco=1.2.4
  - mirdeep2=2.0.0.8
  - targetfinder=1.7
