# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
name: older
channels:
  - conda-forge
dependencies: []
