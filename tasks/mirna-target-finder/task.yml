format: 1
title: Find the targets of miRNAs that brassinosteroids induce in Arabidopsis
benchmark: gtn
origin: >-
  Galaxy Training Network, transcriptomics/mirna-target-finder (Hiltemann et al., PLoS Comput Biol 19(1), e1010752,
  2023). The workflow is by Pavankumar Videm.
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/badb99b15b664e9a2c13d63c8c519d99fbac82c1/topics/transcriptomics/tutorials/mirna-target-finder/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6fe92a571a23362cd44a06839c14f575fb8d3e90/topics/transcriptomics/tutorials/mirna-target-finder/workflows/main_workflow-tests.yml
# The steps follow the GTN's description of the workflow. The filters' thresholds are those of an earlier revision of
# the tutorial, and which MultiQC step has the older version is model-labelled.
resources: {threads: 4, memory: 16G, time: 4h}
