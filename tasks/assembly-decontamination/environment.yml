# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: assembly-decontamination
channels:
  - conda-forge
  - bioconda
dependencies:
  - gfastats=1.3.6
  - parse_mito_blast=1.0.2
