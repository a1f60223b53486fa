# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: galaxy-intro-ngs-data-managment
channels:
  - conda-forge
  - bioconda
dependencies:
  - lofreq=2.1.5
  - snpeff=4.5covid19
