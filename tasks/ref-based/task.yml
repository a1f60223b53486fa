format: 1
title: Find differentially expressed genes and enriched pathways in Drosophila
benchmark: gtn
origin: >-
  Galaxy Training Network, transcriptomics/ref-based (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023). The
  workflow is by Bérénice Batut, Mallory Freeberg, Mo Heydarian, Anika Erxleben, Pavankumar Videm, Clemens Blank, Maria
  Doyle, Nicola Soranzo, Peter van Heusden and Lucille Delisle.
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/ffd2f1bf04987e1e7046e7e5e5b492f42390de46/topics/transcriptomics/tutorials/ref-based/workflows/deg-analysis.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/29fb986593e7361cd41d8928e44804665c951d54/topics/transcriptomics/tutorials/ref-based/workflows/deg-analysis-tests.yml
# The tutorial has three tested workflows. That the benchmark takes this one is a model-labelled call.
# The steps follow the GTN's description of it; the settings that this lacks are model-labelled.
# The wrappers of goseq and Pathview bring the annotation of many species; the rubric names only the fly's.
not_verified: Pathview fetches its maps from KEGG, and Level 2 has no network.
resources: {threads: 2, memory: 8G, time: 1h}
