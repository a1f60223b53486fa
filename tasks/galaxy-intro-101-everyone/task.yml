format: 1
title: Summarise and plot the iris measurements
benchmark: gtn
origin: >-
  Galaxy Training Network, introduction/galaxy-intro-101-everyone
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/3597bf30ee220e96ff2c432b9a6e826152b9129a/topics/introduction/tutorials/galaxy-intro-101-everyone/workflows/main_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/introduction/tutorials/galaxy-intro-101-everyone/workflows/main_workflow-test.yml
data_packages: [python3-plotly]
# The workflow draws both plots, and gives them no label.
beyond_workflow: [sepal_plot, petal_plot]
scoring:
  outputs:
    # The third decimal may be cut or rounded.
    summary.tsv: {metric: table, header: true, absolute: 0.001, derives_from: inputs, weight: 10}
    species.txt: &species {metric: set, ordered: true}
    groups.txt: *species
    counts.tsv: {metric: table, weight: 2}
    sepals.png: &plot {metric: picture, compare: points, width: 2100, height: 2100, background: light, weight: 3}
    petals.png: *plot
resources:
  threads: 1
  memory: 2G
  time: 10m
