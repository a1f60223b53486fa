format: 1
title: Find biosynthetic gene clusters in a marine sequence
benchmark: gtn
origin: >-
  Galaxy Training Network, ecology/marine_omics_bgc (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023); workflow
  by Marie Jossé
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/f2570ea6f8219fd9d8f9e88c5ca75946854261bb/topics/ecology/tutorials/marine_omics_bgc/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0f45daa937db706eb4d4fa9d14da2fddcbe8b891/topics/ecology/tutorials/marine_omics_bgc/workflows/main_workflow-tests.yml
not_verified: >-
  Upstream's test compares every output whole with that of one Galaxy run, and InterProScan writes the date into each
  row of its table.
# Galaxy takes InterProScan's data from its data tables. The workflow's label for the clusters starts with a space, and
# the test's does not.
beyond_workflow: [domain_database, SMBGC Annotation]
resources:  # estimates
  threads: 4
  memory: 16G
  time: 2h
