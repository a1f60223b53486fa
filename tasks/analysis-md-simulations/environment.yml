# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
name: analysis-md-simulations
channels:
  - conda-forge
dependencies:
  - matplotlib
  - mdanalysis=0.19.2
  - nbdime
  - scipy
  - seaborn
