format: 1
title: Assemble a mitochondrial genome from whole-genome HiFi reads
benchmark: iwc
origin: IWC workflow VGP-assembly-v2/Mitogenome-assembly-VGP0 0.2.2, by the Vertebrate Genomes Project and Galaxy
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/VGP-assembly-v2/Mitogenome-assembly-VGP0/Mitogenome-Assembly-VGP0.ga
    sha256: 2bf3e98754350ca89231b3950dbb73246be7f963d986edd3210ea12f688f9cf4
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/VGP-assembly-v2/Mitogenome-assembly-VGP0/Mitogenome-Assembly-VGP0-tests.yml
    sha256: 40d1ce0bde82bfca110927180bfaf0949d588a42c49f384bae899aa7626a46b3
packages:
  debian: [racon]  # miniasm makes no consensus
not_verified: >-
  The workflow runs MitoHiFi 3.2.3, which has no package and first queries NCBI. minimap2 and Flye stand in for it. The
  workflow's test checks MitoHiFi's annotation and plots, which the benchmark does not ask for.
# The workflow downloads the relative's genome. Here it is an input.
beyond_workflow: [related_mitogenome]
scoring:
  metric: canonical_kmer_f1
resources:
  threads: 1
  memory: 6G
  time: 15m
