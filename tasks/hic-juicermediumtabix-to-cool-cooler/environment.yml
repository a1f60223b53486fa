# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: hic-juicermediumtabix-to-cool-cooler
channels:
  - conda-forge
dependencies:
  - asciitree
  - numpy<2
  - pandas<2.2
  - python
  - pip
  - pip:
      - cooler==0.9.3
      - pysam
