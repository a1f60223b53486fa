format: 1
title: Build Hi-C matrices, and find domains, compartments and loops
benchmark: gtn
origin: >-
  Galaxy Training Network, epigenetics/hicexplorer (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023). The
  workflow is by Tristan Reynolds.
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/epigenetics/tutorials/hicexplorer/workflows/Hi-C_Analysis_with_Galaxy_Tutorial_Workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6fe92a571a23362cd44a06839c14f575fb8d3e90/topics/epigenetics/tutorials/hicexplorer/workflows/Hi-C_Analysis_with_Galaxy_Tutorial_Workflow-tests.yml
# The workflow labels none of its outputs.
beyond_workflow: [output_loops, domains]
resources: {threads: 8, memory: 16G, time: 4h}
