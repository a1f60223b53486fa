format: 1
title: Quantify peptides and proteins in DIA metaproteomics runs
benchmark: gtn
origin: >-
  Galaxy Training Network, proteomics/encyclopedia (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023); workflow
  by Galaxy-P
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/proteomics/tutorials/encyclopedia/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/proteomics/tutorials/encyclopedia/workflows/main_workflow-tests.yml
not_verified: >-
  No packaged msconvert reads Thermo RAW files; Galaxy runs a container with the vendor's libraries. ThermoRawFileParser
  reads them, but upstream's test compares the mzML files, the logs and the libraries whole with those of one Galaxy
  run.
resources:  # estimates
  threads: 8
  memory: 32G
  time: 12h
