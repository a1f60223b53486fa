format: 1
title: Call and annotate genotypes of any ploidy from paired reads
benchmark: iwc
origin: IWC workflow variant-calling/ploidy-aware-genotype-calling, by Saim Momin and Wolfgang Maier
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/ploidy-aware-genotype-calling/genotype-variant-calling-wgs-pe.ga
    sha256: b82e34b8d78b586728344548fefd8170514f0c823648e6cdf935ce0a039acd30
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/ploidy-aware-genotype-calling/genotype-variant-calling-wgs-pe-test.yml
    sha256: 424b24baa43a51fba68a169583b7c0196e0c8ff7a5959c6c2fa96690fa0b24d5
packages:
  without:
    kaleido: It is a browser engine, with which MultiQC exports plots as pictures. The report needs none.
scoring:
  outputs:
    annotated.vcf: {metric: variants, genotypes: true, weight: 4}
    # The depth, the frequency and the effect. Callers count depths a little differently, and strand balances much so.
    variants.tsv:
      {metric: table, key: [2, 3, 5, 6], columns: [7, 8, 13, 14, 15, 16, 17, 18, 19], tolerance: 0.15, weight: 4}
    # Reports cannot be checked by meaning, so they weigh little, and must come from the steps that they describe.
    read_reports: {metric: assertions, weight: 0.3, derives_from: trim}
    quality_report.html: {metric: assertions, weight: 0.3, derives_from: map}
    effects_report.html: {metric: assertions, weight: 0.3, derives_from: annotate}
resources:
  threads: 1
  memory: 4G
  time: 10m
