format: 1
title: Align DNA sequences and build their tree
benchmark: gtn
origin: >-
  Galaxy Training Network, evolution/abc_intro_phylo, workflow by Helena Rasche and Michael Charleston
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/d8a276c36b36c0e82345e33f4fb6909faab264c1/topics/evolution/tutorials/abc_intro_phylo/workflows/tree-building.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/0d5f9ea338f7ccabed6f6669fb40b132a4b9a684/topics/evolution/tutorials/abc_intro_phylo/workflows/tree-building-tests.yml
not_verified: >-
  Upstream's test is wrong. It looks for `((`, the start of a Newick tree, in all three outputs, but `outputAlignment`
  is a FASTA alignment, which has no brackets unless the sequences' names do. The upstream case keeps that assertion,
  and has not been run. The other cases check the alignment as an alignment.
data_packages: [python-biopython-doc]
scoring:
  outputs:
    alignment.fasta: {metric: alignment, names: true, weight: 2, tolerance: 0.1}
    quick_tree.nwk: {metric: tree, lengths: true, tolerance: 0.2, derives_from: inputs}
    # Any good method finds this topology, so only the trace shows that it was maximum likelihood.
    likelihood_tree.nwk:
      {metric: tree, lengths: true, support: true, weight: 2, tolerance: 0.15, derives_from: likelihood-tree}
resources:
  threads: 1
  memory: 2G
  time: 30m
