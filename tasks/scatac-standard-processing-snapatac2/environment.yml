# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: scatac-standard-processing-snapatac2
channels:
  - conda-forge
dependencies:
  - anndata==0.10.9
  - leidenalg
  - python-kaleido==0.2.1
  - scanpy==1.10.2
  - umap-learn
  - python=3.11
  - setuptools<81
  - scanpy==1.10.2
  - anndata==0.10.9
  - pandas<2.1
  - scipy<1.14
  - scikit-learn<1.6
  - matplotlib-base<3.10
  - pip
  - pip:
      - magic-impute
      - snapatac2==2.6.4
      - pyarrow==16.1.0
