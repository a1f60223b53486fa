# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: wf_002_rnaseq_de_visualization
channels:
  - conda-forge
dependencies: []
