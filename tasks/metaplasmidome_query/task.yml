format: 1
title: Find and annotate plasmids in assembled metagenomes
benchmark: gtn
origin: >-
  Galaxy Training Network, microbiome/metaplasmidome_query (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023).
  The workflow is by Bérénice Batut and Nadia Goué.
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/microbiome/tutorials/metaplasmidome_query/workflows/metaplasmidome.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/microbiome/tutorials/metaplasmidome_query/workflows/metaplasmidome-tests.yml
tools:
  r-ggplot2: {version: "4.0.3", reason: "The workflow's 3.4.0 needs R 4.2 or older, which no other image shares."}
  rpy2: {version: "3.6.6", reason: "The workflow's 3.3.2 needs an R and a Python of its own, for one histogram."}
data_packages: [any2fasta-examples]
optional_steps:
  count-features: Its library, galaxy-ops, is only on bioconda, and no other step or checked output depends on it.
not_verified: >-
  The upstream case has not been run. It gives the table of KEGG orthologues as the Pfam table too, yet wants a Pfam id
  in the result, so it is likely to fail.
resources: {threads: 2, memory: 8G, time: 2h}
