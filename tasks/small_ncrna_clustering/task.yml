format: 1
title: Cluster and classify small non-coding RNAs by their read profiles
benchmark: gtn
origin: >-
  Galaxy Training Network, transcriptomics/small_ncrna_clustering (Hiltemann et al., PLoS Comput Biol 19(1), e1010752,
  2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/fe21a1bc978ec58bbf69005fdf6772bdba357a87/topics/transcriptomics/tutorials/small_ncrna_clustering/workflows/blockclust_clustering.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/4695ce5db751d52ee0e97f2bed317013f68a5c0b/topics/transcriptomics/tutorials/small_ncrna_clustering/workflows/blockclust_clustering-test.yml
resources:  # estimates
  threads: 2
  memory: 4G
  time: 30m
