# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
# quast 5.0.2 (step assess) is left out: toolkit lock unicycler-assembly --channel bioconda
name: unicycler-assembly
channels:
  - conda-forge
dependencies:
  - python
  - pip
  - pip:
      - multiqc==1.19
