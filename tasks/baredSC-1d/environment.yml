# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: baredSC-1d
channels:
  - conda-forge
dependencies:
  - python
  - pip
  - pip:
      - baredsc==1.1.3
      - matplotlib==3.8.0
      - numpy==1.26.0
      - scipy==1.11.3
      - pandas==2.1.1
      - corner==2.2.2
      - anndata==0.9.2
