# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: gtn-hic-drosophila
channels:
  - conda-forge
  - bioconda
dependencies:
  - hicexplorer=3.7.6
  - python
  - pip
  - pip:
      - pygenometracks==3.8
