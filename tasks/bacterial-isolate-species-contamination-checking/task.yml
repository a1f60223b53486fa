format: 1
title: Check the species and the purity of a bacterial isolate
benchmark: gtn
origin: >-
  Galaxy Training Network, ecology/bacterial-isolate-species-contamination-checking (Hiltemann et al., PLoS Comput Biol
  19(1), e1010752, 2023); workflow by Pierre, Bérénice Batut and Tristan Reynolds
licence: GPL-3.0-or-later
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/ecc2e2e411eb58e2349f8d3d61e067d02b4aa218/topics/ecology/tutorials/bacterial-isolate-species-contamination-checking/workflows/Checking-expected-species-and-contamination-in-bacterial-isolate.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/ecology/tutorials/bacterial-isolate-species-contamination-checking/workflows/Checking-expected-species-and-contamination-in-bacterial-isolate-tests.yml
# Galaxy takes the database and the taxonomy from its data tables.
beyond_workflow: [kmer_database, taxonomy]
resources:  # estimates
  threads: 8
  memory: 64G
  time: 2h
