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
      The workflow's 3.3 cannot draw with tmaptools 3.3, which has dropped its table of palettes. This one needs a newer
      R than taxonomyCleanr allows, so it lies in an environment of its own, with sf.
resources: {threads: 2, memory: 4G, time: 4h}
