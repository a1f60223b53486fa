format: 1
title: Build masked SARS-CoV-2 consensus genomes from called variants
benchmark: iwc
origin: IWC workflow sars-cov-2-variant-calling/sars-cov-2-consensus-from-variation, by Wolfgang Maier
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/sars-cov-2-variant-calling/sars-cov-2-consensus-from-variation/consensus-from-variation.ga
    sha256: 9ce4d32709edae7b97f7e9ef2a7b109381948a34c19bb2f387bbec3cc696d91f
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/sars-cov-2-variant-calling/sars-cov-2-consensus-from-variation/consensus-from-variation-tests.yml
    sha256: 61a1ac125225553428d7077569780ef8411be821f2ae0d94c44e3b46c3663f46
# Galaxy's three interval tools are scripts on bx-python and galaxy-ops, which is only on bioconda. The reference does
# those steps with their alternatives.
# A few variants change few of a genome's k-mers, so two tables show what was applied and what was masked.
beyond_workflow: [applied variants, masked regions]
scoring:
  outputs:
    consensus.fasta: {metric: kmers, k: 32, same_count: true, baseline: Reference genome, weight: 2}
    masked.tsv: {metric: set, column: [sample, start, end], weight: 2}
    applied.tsv: {metric: set, column: [sample, position, ref, alt]}
resources:
  threads: 1
  memory: 2G
  time: 10m
