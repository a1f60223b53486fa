format: 1
title: Call and annotate SARS-CoV-2 variants from archived reads
benchmark: gtn
origin: >-
  Galaxy Training Network, introduction/galaxy-intro-ngs-data-managment (Hiltemann et al., PLoS Comput Biol 19(1),
  e1010752, 2023). The workflow is by Anton Nekrutenko, Marius van den Beek, Dave Clements, Daniel Blankenberg and Armin
  Dadras.
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/introduction/tutorials/galaxy-intro-ngs-data-managment/workflows/NGS_tutorial.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/introduction/tutorials/galaxy-intro-ngs-data-managment/workflows/NGS_tutorial-tests.yml
tools:
  snpeff:
    source: conda
    reason: The workflow pins 4.5covid19, a build that holds the SARS-CoV-2 database. Debian's SnpEff lacks it.
not_verified: >-
  Its first step fetches reads from the SRA, and Level 2 has no network. Three of upstream's patterns for fastp's report
  leave their brackets unescaped, and so cannot match the lines that they quote.
resources: {threads: 4, memory: 8G, time: 2h}
