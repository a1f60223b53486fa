# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: variation-reporting
channels:
  - conda-forge
dependencies:
  - datamash=1.1.0
  - python
