format: 1
title: Remove foreign and mitochondrial scaffolds from an assembly
benchmark: gtn
origin: >-
  Galaxy Training Network, assembly/assembly-decontamination (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Nadolina Brajuka
licence: BSD-3-Clause
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/8508dbeac22779c511121fb4d756fc77c6812d8e/topics/assembly/tutorials/assembly-decontamination/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/assembly/tutorials/assembly-decontamination/workflows/main_workflow-tests.yml
not_verified: >-
  The test names the Kraken2 database viral2019-03, which is in Galaxy's data tables. No address is known for it, so the
  case cannot supply it.
# Galaxy takes the RefSeq mitochondria from its data tables.
beyond_workflow: [mitochondrial_database]
resources:  # estimates
  threads: 4
  memory: 16G
  time: 2h
