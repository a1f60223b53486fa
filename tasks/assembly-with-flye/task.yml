format: 1
title: Assemble a genome from long reads
benchmark: iwc
origin: IWC workflow genome-assembly/assembly-with-flye, by Anna Syme
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/genome-assembly/assembly-with-flye/Genome-assembly-with-Flye.ga
    sha256: 212338b1c6cf631adda37018bf64cc84e4b5e7d16b7367d2ffb9b5f37cdd1e3f
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/genome-assembly/assembly-with-flye/Genome-assembly-with-Flye-tests.yml
    sha256: e66d8e90b2bd74daaef9b6aaaaad24c65e96e170041ed39fc227a12f31e07838
packages:
  conda: [python=3.11]  # QUAST 5.2.0 imports distutils
not_verified: >-
  9 of upstream's 10 checks hold. The last wants the picture to have 30 to 50 kB, as the workflow's Bandage-NG draws it.
  That is only on bioconda, and Debian's Bandage gives 53 to 54 kB with the workflow's settings.
beyond_workflow: [error_percent]  # the workflow always takes the reads for noisy ones
scoring:
  outputs:
    assembly.fasta: {metric: kmers, k: 17, tolerance: 0.05, weight: 6}
    statistics.tsv:
      {metric: numbers, numbers: [Scaffold N50, Scaffold L50, Scaffold num_bp], tolerance: 0.02, combine: lowest, weight: 2}
    contigs.tsv:  # by its first row, since the contigs' names are free
      metric: numbers
      combine: lowest
      numbers:
        length: {patterns: '\A.*\n\S+\t(\d+)', tolerance: 0.02}
        coverage: {patterns: '\A.*\n\S+\t\S+\t([\d.]+)', tolerance: 0.2}
    # No metric reads a graph, a report or a random layout by its meaning, so these weigh little.
    graph.gfa: {metric: assertions, derives_from: assemble, weight: 0.25}
    graph.dot: {metric: assertions, derives_from: assemble, weight: 0.25}
    report.html: {metric: assertions, derives_from: report, weight: 0.25}
    graph.jpg: {metric: picture, height: 1000, derives_from: draw, weight: 0.25}
resources:
  threads: 2
  memory: 12G  # for noisy reads, Flye's table of k-mers takes 8 GB, however few they are
  time: 20m
