# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# bandage_ng 2022.09 (step draw) is left out: toolkit lock assembly-with-flye --channel bioconda
# quast 5.3.0 (step report) is left out: toolkit lock assembly-with-flye --channel bioconda
name: assembly-with-flye
channels:
  - conda-forge
dependencies:
  - biopython
