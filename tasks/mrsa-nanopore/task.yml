format: 1
title: Assemble an MRSA genome from Nanopore reads, and polish it
benchmark: gtn
origin: >-
  Galaxy Training Network, assembly/mrsa-nanopore (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023). The
  workflow is by Bazante Sanders, Bérénice Batut and Tristan Reynolds.
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/de24119db10356969b4a079fb05ca176372ea330/topics/assembly/tutorials/mrsa-nanopore/workflows/main-workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/assembly/tutorials/mrsa-nanopore/workflows/main-workflow-tests.yml
not_verified: Upstream's test gives the reverse Illumina file as the Nanopore reads too, and the case keeps that.
resources: {threads: 8, memory: 16G, time: 4h}
