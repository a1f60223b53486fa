format: 1
title: Annotate the genes of a fungal genome
benchmark: gtn
origin: >-
  Galaxy Training Network, genome-annotation/braker3 (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Romane Libouban
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/ca74dec3f7cc91b98c13b7b12df42a9a754a5a7f/topics/genome-annotation/tutorials/braker3/workflows/braker.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/7ff3dd92e5716aeb4f9bbaf6dda5b6c93a41b509/topics/genome-annotation/tutorials/braker3/workflows/braker-tests.yml
tools:
  busco:
    source: conda
    version: "5.8.0"
    reason: The workflow pins 5.7.1, but its test looks for 5.8.0 in the reports.
not_verified: >-
  Upstream's test wants a summary from OMArk, which its workflow does not run. The case lacks BUSCO's lineage data,
  which Galaxy supplies. BRAKER3 needs GeneMark, which has licence terms of its own.
# Galaxy takes OMAmer's database from its data tables. The others are labels of the test that the workflow spells
# otherwise, or lacks. The step assess-consistency is in the rubric for the last of them.
beyond_workflow:
  - family_database
  - braker
  - pep
  - busco missing pep
  - busco table pep
  - busco sum pep
  - busco gff pep
  - omark detail sum
resources:  # estimates
  threads: 8
  memory: 32G
  time: 24h
