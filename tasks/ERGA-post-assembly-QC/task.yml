format: 1
title: Assess a genome assembly as the European Reference Genome Atlas does
benchmark: gtn
origin: >-
  Galaxy Training Network, assembly/ERGA-post-assembly-QC (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023).
  The workflow is by Cristóbal Gallardo Alba.
licence: AGPL-3.0-or-later
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/49cec9ea83fb11ba5bbf653257a0723f4ce541fc/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/main_workflow-tests.yml
# The steps follow the GTN's description of the workflow; the settings that it lacks are model-labelled.
# The open prompt names Merqury only because the test's elements are named for it.
# BlobToolKit's wrapper names only a container; the package is the same software.
# None of the test's labels is one of the workflow's.
beyond_workflow:
  - stats (Step 13)
  - outfile (Step 23)
  - linear_plot (Step 36)
  - log_plot (Step 36)
  - transformed_linear_plot (Step 36)
  - transformed_log_plot (Step 36)
  - smudgeplot (Step 21)
  - smudgeplot_log (Step 21)
  - Busco on input dataset(s) short summary
  - Busco on input dataset(s) full table
  - output (Step 28)
  - Merqury on input dataset(s) stats
  - Merqury on input dataset(s) QV stats
  - Merqury on input dataset(s) plots
  - pretext_snap_out (Step 42)
not_verified: >-
  Upstream's test wants each picture to equal a recorded one, and compares the plain log plot with the transformed one.
  Galaxy supplies BUSCO's lineage data, which is in no package and is not among the inputs.
resources: {threads: 16, memory: 64G, time: 24h}
