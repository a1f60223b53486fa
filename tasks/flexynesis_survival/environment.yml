# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: flexynesis_survival
channels:
  - conda-forge
dependencies:
  - datamash=1.9
  - pandas
  - scikit-learn
  - python=3.11
  - setuptools<81
  - "pytorch 2.7.* cpu_generic*"
  - "torchvision 0.22.*"
  - "xgboost 3.0.* cpu*"
  - pandas<3
  - plotnine<0.15
  - matplotlib-base<3.11
  - lightning
  - lifelines
  - python-louvain
  - scikit-optimize
  - scikit-survival
  - umap-learn
  - scanpy
  - datamash
  - pip
  - pip:
      - flexynesis==0.2.20
      - rdata==1.1.0
