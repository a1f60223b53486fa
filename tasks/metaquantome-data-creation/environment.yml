# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: metaquantome-data-creation
channels:
  - conda-forge
  - bioconda
dependencies:
  - zip
  - flashlfq=1.0.3
  - peptide-shaker=1.16.36
  - searchgui=3.3.10
