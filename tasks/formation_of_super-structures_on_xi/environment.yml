# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: formation_of_super-structures_on_xi
channels:
  - conda-forge
dependencies: []
