format: 1
title: Call variants and predict drug resistance in M. tuberculosis
benchmark: gtn
origin: >-
  Galaxy Training Network, variant-analysis/tb-variant-analysis (Hiltemann et al., PLoS Comput Biol 19(1), e1010752,
  2023). The workflow is by Peter van Heusden and Tristan Reynolds.
licence: AGPL-3.0-or-later
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a6dce331d2b78b5f4ee2f8db6f542f8772f789a0/topics/variant-analysis/tutorials/tb-variant-analysis/workflows/tb-variant-analysis.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6b4b0f1e0e7fceee4a94c8fcb6654f9c5dd8cc72/topics/variant-analysis/tutorials/tb-variant-analysis/workflows/tb-variant-analysis-tests.yml
# The tutorial has two tested workflows. That the benchmark takes this one is a model-labelled call.
# The test checks Snippy's VCF, which the workflow does not label.
beyond_workflow: [snpvcf]
not_verified: >-
  Galaxy supplies Kraken2's database, which is in no package and is not among the inputs. The workflow also points
  tbvcfreport at a remote database, and Level 2 has no network.
resources: {threads: 8, memory: 16G, time: 4h}
