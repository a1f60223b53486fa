# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: clustering_machinelearning
channels:
  - conda-forge
dependencies:
  - pandas
  - r-base
  - r-ggplot2
  - r-svglite
  - scikit-learn
