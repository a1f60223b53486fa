format: 1
title: Compare two editions of a text
benchmark: gtn
origin: >-
  Galaxy Training Network, digital-humanities/introduction_to_dh, workflow by Daniela Schneider
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/d40609086f246d2e439aa86490269ae1f4ada068/topics/digital-humanities/tutorials/introduction_to_dh/workflows/introduction-to-digital-humanities.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/digital-humanities/tutorials/introduction_to_dh/workflows/introduction-to-digital-humanities-tests.yml
not_verified: >-
  Upstream's two editions of a poem are on Zenodo, and its case has not been run. That test also wants each word
  cloud's exact size in bytes, which depends on the image and font libraries.
# The workflow fixes the search term, and gives its counts no label.
beyond_workflow: [search term, counts01, counts02]
data_packages: [doc-debian]
resources:
  threads: 1
  memory: 2G
  time: 10m
