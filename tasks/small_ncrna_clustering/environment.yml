# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: small_ncrna_clustering
channels:
  - conda-forge
  - bioconda
dependencies:
  - blockbuster=0.0.1.1
  - blockclust=1.1.0
