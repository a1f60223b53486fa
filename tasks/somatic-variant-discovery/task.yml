format: 1
title: Find somatic copy number changes in a tumour's exome
benchmark: gtn
origin: >-
  Galaxy Training Network, variant-analysis/somatic-variant-discovery (Hiltemann et al., PLoS Comput Biol 19(1),
  e1010752, 2023). The workflow is by Khaled Jumah, Katarzyna Kamieniecka, Wolfgang Maier and Krzysztof Poterlowicz.
licence: AGPL-3.0-or-later
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/Somatic-Variant-Discovery-from-WES-Data-Using-Control-FREEC.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/variant-analysis/tutorials/somatic-variant-discovery/workflows/Somatic-Variant-Discovery-from-WES-Data-Using-Control-FREEC-tests.yml
beyond_workflow: [genome]  # Galaxy supplies it
not_verified: >-
  Upstream's test wants three pictures to equal recorded ones. It names four read files beside itself that are not known
  to be in its repository.
resources: {threads: 8, memory: 16G, time: 8h}
