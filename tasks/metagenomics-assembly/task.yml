format: 1
title: Assemble metagenomes and assess the assemblies
benchmark: gtn
origin: >-
  Galaxy Training Network, microbiome/metagenomics-assembly (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Polina Polunina and Bérénice Batut
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/65e24d135887a0fad9a1cc667b98a66040949936/topics/microbiome/tutorials/metagenomics-assembly/workflows/metagenomics_assembly_tutorial_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/microbiome/tutorials/metagenomics-assembly/workflows/metagenomics_assembly_tutorial_workflow-tests.yml
not_verified: MetaQUAST downloads SILVA and the reference genomes that it picks, which a run with no network cannot do.
resources:  # estimates
  threads: 8
  memory: 64G
  time: 24h
