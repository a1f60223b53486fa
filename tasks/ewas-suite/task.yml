format: 1
title: Find differential methylation in BeadChip arrays
benchmark: gtn
origin: >-
  Galaxy Training Network, epigenetics/ewas-suite (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023); workflow
  by Katarzyna Kamieniecka, Khaled Jum'ah and the Poterlowicz lab
licence: AGPL-3.0-or-later
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/epigenetics/tutorials/ewas-suite/workflows/Infinium-Human-Methylation-BeadChip.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/epigenetics/tutorials/ewas-suite/workflows/Infinium-Human-Methylation-BeadChip-tests.yml
not_verified: >-
  The Galaxy tools for ChIPpeakAnno and clusterProfiler were not read: the packages of those steps are model-labelled,
  and may lack a gene annotation for hg19.
resources:  # estimates
  threads: 2
  memory: 16G
  time: 1h
