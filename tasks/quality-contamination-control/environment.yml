# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: quality-contamination-control
channels:
  - conda-forge
  - bioconda
dependencies:
  - bracken=3.1
  - falco=1.2.4
  - python
  - pip
  - pip:
      - recentrifuge==1.16.1
