# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: classification_regression
channels:
  - conda-forge
dependencies:
  - pandas
  - plotly=4.3.0
  - scikit-learn
  - scipy
