format: 1
title: Denoise paired 16S reads into amplicon sequence variants
benchmark: iwc
origin: IWC workflow amplicon/dada2 0.4, by Matthias Bernt and UFZ Leipzig
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/amplicon/dada2/dada2_paired.ga
    sha256: 1c309f3bca6d772538c5eb84547aba6792cf83e105d191026eafcd84756e67ca
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/amplicon/dada2/dada2_paired-tests.yml
    sha256: 0f2ebb9c20ed61552dc7b53aaf8237b94635b7bf9352609125554d05b219a3da
packages:
  debian: [dpkg-dev]  # RcppParallel runs dpkg-architecture as it loads, and Debian does not declare that
data_packages: [r-bioc-dada2]
optional_steps:
  report: The benchmark scores the table of abundances alone. Only the workflow's own test looks at these tables.
  taxonomy: The benchmark asks for no taxonomy.
not_audited: >-
  The benchmark's metric pays for common sequences, which need no denoising. shortcuts/common-sequences.sh joins the
  mates and keeps what it sees five times. It gets an `acc` of 0.64 and totals 0.32, where a shortcut may have 0.25.
# Galaxy supplies the taxonomy's reference, and the benchmark's answer is not among the workflow's outputs.
beyond_workflow: [taxonomy_reference, asv_abundance]
scoring:
  metric: asv_abundance_f1
resources:
  threads: 1
  memory: 4G
  time: 30m
