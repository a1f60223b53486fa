format: 1
title: Assemble a small genome with two de Bruijn graph assemblers
benchmark: gtn
origin: >-
  Galaxy Training Network, assembly/debruijn-graph-assembly (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023).
  The tutorial has several tested workflows, and which of them GTN-bench uses is not known. This is the one with both
  VelvetOptimiser and SPAdes.
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6fe92a571a23362cd44a06839c14f575fb8d3e90/topics/assembly/tutorials/debruijn-graph-assembly/workflows/Debruijn-Graph-Velvet-Optimiser-and-SPAdes-Assembly.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/assembly/tutorials/debruijn-graph-assembly/workflows/Debruijn-Graph-Velvet-Optimiser-and-SPAdes-Assembly-tests.yml
# This workflow draws the graph with Bandage, and so does the image. The variant with SPAdes alone uses Bandage-NG, a
# fork that is only on bioconda. It is an alternative in the rubric, is not in the image, and has not been run.
tools:
  perl:
    source: debian
    reason: VelvetOptimiser comes from Debian, and needs the Perl that sees Debian's BioPerl.
# The workflow gives these two outputs no label.
beyond_workflow: [velvet_log, graph_image]
resources:
  threads: 2
  memory: 4G
  time: 20m
