# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# galaxy-ops (step concatenate, merge, subtract) is left out: toolkit lock sars-cov-2-consensus-from-variation --channel bioconda
name: sars-cov-2-consensus-from-variation
channels:
  - conda-forge
dependencies:
  - python
  - pip
  - pip:
      - bx-python
