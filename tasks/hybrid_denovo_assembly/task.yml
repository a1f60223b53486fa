format: 1
title: Assemble a bacterial genome from Nanopore and Illumina reads
benchmark: gtn
origin: >-
  Galaxy Training Network, assembly/hybrid_denovo_assembly (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023).
  The workflow is by Tristan Reynolds.
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/Hybrid-Genome-Assembly-Tutorial-Workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/Hybrid-Genome-Assembly-Tutorial-Workflow-tests.yml
not_verified: >-
  Galaxy supplies BUSCO's lineage data, which is in no package and is not among the inputs. Upstream's test wants each
  report to equal a recorded one line for line.
resources: {threads: 8, memory: 16G, time: 4h}
