format: 1
title: Convert, search, react and score small molecules
benchmark: gtn
origin: >-
  Galaxy Training Network, computational-chemistry/med-chem-data (Hiltemann et al., PLoS Comput Biol 19(1), e1010752,
  2023); workflow by Julia Jakiela
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/Data-management-in-Medicinal-Chemistry-workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/Data-management-in-Medicinal-Chemistry-workflow-test.yml
not_verified: >-
  Two steps query the ChEMBL web service, which a run with no network cannot do. Upstream's test compares every output
  whole with that of one Galaxy run, and Open Babel writes the time into each SDF record.
resources:  # estimates
  threads: 2
  memory: 4G
  time: 30m
