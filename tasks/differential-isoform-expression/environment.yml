# Generated from rubric.json and task.yml, with the wanted versions. Edit those, not this file.
# The tools that come from Debian are in apt.txt.
name: differential-isoform-expression
channels:
  - conda-forge
  - bioconda
dependencies:
  - gffcompare=0.12.6
  - pfam_scan=1.6
  - rnaquast=2.2.3
  - ucsc-genepredtobed
  - ucsc-gtftogenepred=357
  - python
  - pip
  - pip:
      - cpat==3.0.5
      - pygenometracks==3.8
      - rseqc==5.0.3
