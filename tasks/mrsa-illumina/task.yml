format: 1
title: Assemble an MRSA genome from MiSeq reads
benchmark: gtn
origin: >-
  Galaxy Training Network, assembly/mrsa-illumina (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023); workflow
  by Bazante Sanders, Bérénice Batut and Tristan Reynolds
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/c2bf6f178fef000d5cb44eb66371b894ed1a8d9e/topics/assembly/tutorials/mrsa-illumina/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/assembly/tutorials/mrsa-illumina/workflows/main_workflow-tests.yml
resources:  # estimates
  threads: 4
  memory: 16G
  time: 2h
