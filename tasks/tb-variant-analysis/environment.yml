# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: tb-variant-analysis
channels:
  - conda-forge
  - bioconda
dependencies:
  - biopython
  - qualimap=2.3
  - snippy=4.6.0
  - tb-profiler=6.6.4
  - tbvcfreport=1.0.1
  - python
  - pip
  - pip:
      - tb-variant-filter==0.4.0
