format: 1
title: Control the quality and the purity of reads from a bacterial isolate
benchmark: gtn
origin: >-
  Galaxy Training Network, sequence-analysis/quality-contamination-control (Hiltemann et al., PLoS Comput Biol 19(1),
  e1010752, 2023); workflow by Bérénice Batut, Clea Siguret and Tristan Reynolds
licence: GPL-3.0-or-later
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/3bc54c33c560715146c9721e5c1b3cbfc66aae90/topics/sequence-analysis/tutorials/quality-contamination-control/workflows/Quality-and-contamination-control-in-bacterial-isolate-using-Illumina-MiSeq-Data.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/sequence-analysis/tutorials/quality-contamination-control/workflows/Quality-and-contamination-control-in-bacterial-isolate-using-Illumina-MiSeq-Data-tests.yml
# Galaxy takes the database and the taxonomy from its data tables.
beyond_workflow: [kmer_database, taxonomy]
resources:  # estimates
  threads: 8
  memory: 64G
  time: 2h
