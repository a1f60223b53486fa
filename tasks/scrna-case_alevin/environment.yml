# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: scrna-case_alevin
channels:
  - conda-forge
  - bioconda
dependencies:
  - anndata
  - loompy
  - pandas
  - scipy=1.4.1
  - atlas-gene-annotation-manipulation=1.0.1
  - dropletutils-scripts=0.0.5
  - r-sceasy=0.0.7
  - scxa-plots=0.0.1
