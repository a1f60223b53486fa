# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# mitohifi is missing: no package is known for it
name: mitochondrion-assembly
channels:
  - conda-forge
dependencies: []
