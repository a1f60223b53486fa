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
tools:
  multiqc:
    source: pypi
    version: "1.19"
    reason: Releases after 1.19 bring a browser engine with them.
resources:
  threads: 2
  memory: 4G
  time: 10m
