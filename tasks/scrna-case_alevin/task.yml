format: 1
title: Make a single-cell count matrix from Drop-seq reads
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/scrna-case_alevin (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023). The
  workflow is by Julia Jakiela and Wendi Bacon.
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/single-cell/tutorials/scrna-case_alevin/workflows/Generating-a-single-cell-matrix-using-Alevin-ARCHIVE.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/single-cell/tutorials/scrna-case_alevin/workflows/Generating-a-single-cell-matrix-using-Alevin-test.yml
# The test calls the transcript map `Map`; the workflow's label for it is `feature_annotation`.
beyond_workflow: [Map]
not_verified: Upstream's test wants Salmon's log to equal a recorded one, though such a log holds the time of its run.
resources: {threads: 8, memory: 16G, time: 4h}
