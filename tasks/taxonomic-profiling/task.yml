format: 1
title: Profile the taxa of metagenomes and chart them
benchmark: gtn
origin: >-
  Galaxy Training Network, microbiome/taxonomic-profiling (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Bérénice Batut, Tarnima Omara and Tristan Reynolds
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/501a57f0ee0f8d9a12374d3cad9d498a000a3c61/topics/microbiome/tutorials/taxonomic-profiling/workflows/main-workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/29fb986593e7361cd41d8928e44804665c951d54/topics/microbiome/tutorials/taxonomic-profiling/workflows/main-workflow-tests.yml
optional_steps:
  explore-reports: Pavian is an interactive web application in a container of its own, and no output depends on it.
  explore-biom: Phinch is an interactive web application in a container of its own, and no output depends on it.
# Galaxy takes the databases from its data tables. The test checks `kraken_report`, a label that this revision of the
# workflow no longer has.
beyond_workflow: [kmer_database, marker_database, kraken_report]
resources:  # estimates
  threads: 8
  memory: 64G
  time: 4h
