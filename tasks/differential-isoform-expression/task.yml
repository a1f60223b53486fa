format: 1
title: Find isoform switches and their consequences in human RNA-seq
benchmark: gtn
origin: >-
  Galaxy Training Network, transcriptomics/differential-isoform-expression (Hiltemann et al., PLoS Comput Biol 19(1),
  e1010752, 2023). The workflow is by Cristóbal Gallardo and Lucille Delisle.
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/21737f95da51da632f55ff695423aec671a3c49e/topics/transcriptomics/tutorials/differential-isoform-expression/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0ab7781e433b3935f218c9877cf8124d85e1968f/topics/transcriptomics/tutorials/differential-isoform-expression/workflows/main_workflow-tests.yml
# The steps follow the GTN's description of the workflow, which has the settings of the last step alone. The purpose of
# each text step is model-labelled.
resources: {threads: 8, memory: 16G, time: 8h}
