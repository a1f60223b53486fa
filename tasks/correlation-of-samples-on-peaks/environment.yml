# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: correlation-of-samples-on-peaks
channels:
  - conda-forge
dependencies:
  - matplotlib-base=3.7.1
  - numpy<2
  - pillow<12
