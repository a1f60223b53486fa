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
tools:
  quast:
    source: conda
    reason: PyPI has no wheel of it.
optional_steps:
  report: QUAST can be installed only from bioconda. The test checks its report, so it cannot pass without that channel.
  draw: Bandage-NG is only on bioconda. The test checks its picture, so it cannot pass without that channel.
not_verified: >-
  Debian's Flye 2.9.1 is broken, and neither conda-forge nor PyPI has another. At the consensus stage it gives
  /usr/bin/minimap2 the option --secondary-seq, which Debian's minimap2 2.24 lacks, and stops with no assembly. QUAST
  and Bandage-NG are not in the image either. `toolkit lock assembly-with-flye --channel bioconda --update` asks for
  all three at the workflow's versions; that has not been tried, nor has the reference run past its first step.
resources:
  threads: 2
  memory: 12G  # Flye's table of k-mers takes 8 GB, however few the reads
  time: 20m
