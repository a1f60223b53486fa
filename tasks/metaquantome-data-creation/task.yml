format: 1
title: Prepare intensity, taxon and function tables for metaQuantome
benchmark: gtn
origin: >-
  Galaxy Training Network, proteomics/metaquantome-data-creation (Hiltemann et al., PLoS Comput Biol 19(1), e1010752,
  2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/72e53ea9af53237e2b615f69b8c95f7e1371396d/topics/proteomics/tutorials/metaquantome-data-creation/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/proteomics/tutorials/metaquantome-data-creation/workflows/main_workflow-test.yml
not_verified: >-
  Two steps query the Unipept web service, which a run with no network cannot do, and four of the five checked outputs
  come from it.
# The workflow labels neither its collection nor any output. Which step gives each output of the test is model-labelled.
beyond_workflow: [Input_collection, go_cc, go_mf, go_bp, go_ec, regex]
resources:  # estimates
  threads: 8
  memory: 32G
  time: 8h
