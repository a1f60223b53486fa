format: 1
title: Find cell types and lineages in intestinal cells
benchmark: gtn
origin: >-
  Galaxy Training Network, single-cell/scrna-raceid
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023);
  workflow by Mehmet Tekman and Alex Ostrovsky
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/single-cell/tutorials/scrna-raceid/workflows/RaceID-Workflow.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/68328e394cfeed9396efb5948fcb81c1e47a6807/topics/single-cell/tutorials/scrna-raceid/workflows/RaceID-Workflow-tests.yml
not_verified: >-
  Upstream's test cannot be judged as it is written: it names outputs that the workflow does not label, repeats a key,
  and gives `has_n_lines` a `value` in place of `n`. The case `tutorial` has its input, which is on Zenodo, and has not
  been run.
# The workflow labels none of its outputs.
beyond_workflow:
  [types, genes, markers, assignments, rare_cells, cluster_markers, links, outdiffgenes (Step 8), outpdf (Step 9)]
optional_steps:
  plot-clusters: &look It only lets the analyst look at the data. No output holds its result.
  plot-genes: *look
  compare-clusters: *look
  pseudotime: Its only output is a PDF, which no check can tell from a wrong one.
scoring:
  outputs:
    clusters.tsv: {metric: clusters, item: cells, cluster: cluster.final, weight: 3, tolerance: 0.02}
    rare_cells.txt: {metric: set, weight: 1.5}
    cluster_markers.tsv: {metric: set, column: [cluster, gene], weight: 2, tolerance: 0.05}
    links.tsv: {metric: set, column: [from, to], weight: 1.5}  # the prompt gives two of the six away
    branch_genes.tsv: {metric: set, column: gene, weight: 1.75}
    # No metric reads a PDF. Only its format and its source are checked, so it weighs little.
    trajectory.pdf: {metric: assertions, weight: 0.25, derives_from: inputs}
resources:
  threads: 2
  memory: 4G
  time: 20m
