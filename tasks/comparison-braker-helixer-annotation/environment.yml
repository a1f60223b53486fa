# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# helixer is missing: no package is known for it
name: comparison-braker-helixer-annotation
channels:
  - conda-forge
  - bioconda
dependencies:
  - braker3=3.0.8
  - jbrowse=1.16.11
  - python
  - pip
  - pip:
      - omamer
      - omark==0.3.1
