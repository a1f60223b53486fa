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
data_packages: [any2fasta-examples]
optional_steps:
  count-features: Its library, galaxy-ops, is only on bioconda, and no other step or checked output depends on it.
not_verified: >-
  The upstream case has not been run. It gives the table of KEGG orthologues as the Pfam table too, yet wants a Pfam id
  in the result, so it is likely to fail.
# The workflow gives its plots no label.
beyond_workflow: [quality_plot, coverage_plot, coverage_density_plot, covered_quality_plot]
scoring:
  # A histogram cannot be checked by meaning, so the plots weigh nothing here. They count as steps, where the tables are
  # right and the trace shows that they were drawn from the hits.
  outputs:
    matches.tsv: {metric: table, key: [1, 2], header: true, weight: 2}
    plasmid_contigs.fasta: {metric: kmers, names: true, baseline: Raw metagenomics data}
    genes.tsv: {metric: table, key: [1, 2], header: true}
    annotated_genes.tsv: {metric: table, key: [1, 2], header: true, weight: 2}
    overview.tsv: {metric: table, key: 1, header: true}
resources: {threads: 2, memory: 8G, time: 2h}
