format: 1
title: Divide an area into ecoregions from occurrences and environmental data
benchmark: gtn
origin: >-
  Galaxy Training Network, ecology/Ecoregionalization_tutorial (Hiltemann et al., PLoS Comput Biol 19(1), e1010752,
  2023). The workflow is by Pauline Seguineau.
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/106094184ea15924f444a0b076b0afecd065494a/topics/ecology/tutorials/Ecoregionalization_tutorial/workflows/Ecoregionalization_workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0c8ee427058ec648adcdc22115bd36a69a25f490/topics/ecology/tutorials/Ecoregionalization_tutorial/workflows/Ecoregionalization_workflow-tests.yml
# The step `pivot` is Galaxy's interactive Jupyter tool, set to run its notebook unattended. The rubric names what that
# takes: nbconvert, the R kernel and the notebook's library.
tools:
  r-tmap:
    version: "4.2"
    reason: >-
      The workflow's 3.3 cannot draw with tmaptools 3.3, the only one that was found. This one needs a newer R than
      taxonomyCleanr allows, so it lies in an environment of its own.
scoring:
  outputs:
    presence.tsv: {metric: table, key: [1, 2], weight: 2}
    presence_environment.tsv: {metric: table, key: [1, 2], tolerance: 0.001, weight: 2}
    distances.tsv: {metric: table, columns: [3], tolerance: 0.01}
    models.tsv: {metric: table}
    # No two models have the same probabilities. Sound ones agree on which side of a half they lie, where habitats are clear.
    predictions/1_brts_pred_ceamarc.tsv: &probabilities {metric: table, key: [1, 2, 4], columns: [3], absolute: 0.4, weight: 3}
    selected_predictions.tsv: {<<: *probabilities, weight: 1}
    clusters.tsv: {metric: clusters, item: [1, 2], cluster: 3, tolerance: 0.05, weight: 6}
    # These can be guessed, or cannot be read by their meaning, so they weigh little.
    validation: &form {metric: assertions, derives_from: inputs, weight: 0.2}
    taxa.txt: *form
    taxa_clean.txt: *form
    silhouette_by_k.png: *form
    silhouette.png: *form
    ecoregions.png: *form
resources: {threads: 2, memory: 4G, time: 4h}
