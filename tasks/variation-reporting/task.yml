format: 1
title: Tabulate called variants by sample and by variant
benchmark: iwc
origin: IWC workflow variant-calling/variation-reporting, by Wolfgang Maier
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/variation-reporting/Generic-variation-analysis-reporting.ga
    sha256: b146d115ad99dc836ce2df56975b99176e1a6abdc7b30a8e338b9872e088589f
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/variation-reporting/Generic-variation-analysis-reporting-tests.yml
    sha256: c60b5c742e5b50c490acc09bd574b1a79999a49ccd55cb61c9d98a211bd24159
tools:
  perl:
    source: debian
    reason: SnpSift comes from Debian, and the image then needs no second Perl.
scoring:
  outputs:
    all_variants.tsv: {metric: table, key: [Sample, POS, REF, ALT], absolute: 0.000002, weight: 2}
    by_variant.tsv: {metric: table, key: [POS, REF, ALT], absolute: 0.000002, weight: 3}
    by_sample.tsv: {metric: table, key: [Sample, POS, REF, ALT], absolute: 0.000002, weight: 3}
    # A metric reads one file of a fixed name, and these have the samples' names. A few rows of each are checked.
    effects: {metric: assertions, weight: 0.5}
    for_plotting: {metric: assertions, weight: 0.5}
resources:
  threads: 1
  memory: 2G
  time: 10m
