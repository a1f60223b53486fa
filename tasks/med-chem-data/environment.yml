# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: med-chem-data
channels:
  - conda-forge
  - bioconda
dependencies:
  - chembl_webresource_client=0.10.1
  - openbabel=3.1.1
  - rdkit=2021.03.4
  - im-pipelines=1.1.4
