# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: tal1-binding-site-identification
channels:
  - conda-forge
dependencies: []
