# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: qcxms-predictions
channels:
  - conda-forge
  - bioconda
dependencies:
  - openbabel=3.1.1
  - plotms
  - qcxms=5.2.1
  - rdkit
  - xtb=6.6.1
  - im-pipelines=1.1.4
