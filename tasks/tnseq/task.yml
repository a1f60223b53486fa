format: 1
title: Find essential genes by transposon insertion sequencing
benchmark: gtn
origin: Galaxy Training Network, genome-annotation/tnseq (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/80b2049318222325163623e21752ffa54dd1daa6/topics/genome-annotation/tutorials/tnseq/workflows/essential-genes-detection-transposon-insertion-sequencing-workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/43560e5ba5bc00c7627e381db5c98922a40bad2d/topics/genome-annotation/tutorials/tnseq/workflows/essential-genes-detection-transposon-insertion-sequencing-workflow-test.yml
tools:
  cutadapt:
    source: debian
    reason: TRANSIT and Bowtie come from Debian, so the image needs no second Python.
  deeptools:
    source: debian
    reason: TRANSIT and Bowtie come from Debian, so the image needs no second Python.
  biopython:
    source: debian
    reason: TRANSIT and Bowtie come from Debian, so the image needs no second Python.
packages:
  # TRANSIT's window toolkit needs a session bus. Debian's default one would bring systemd into the image.
  debian: [dbus-x11]
# The substitute case brings replicates that are already counted. The workflow gives its counts no label.
beyond_workflow: [counted_replicates, site_counts]
resources:
  threads: 2
  memory: 4G
  time: 15m
