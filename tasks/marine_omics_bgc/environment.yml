# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: marine_omics_bgc
channels:
  - conda-forge
  - bioconda
dependencies:
  - biopython
  - interproscan=5.59_91.0
  - sanntis=0.9.3.5
