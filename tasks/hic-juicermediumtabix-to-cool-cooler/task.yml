format: 1
title: Turn Hi-C pairs into a balanced contact matrix
benchmark: iwc
origin: IWC workflow epigenetics/hic-hicup-cooler, by Lucille Delisle
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/hic-hicup-cooler/hic-juicermediumtabix-to-cool-cooler.ga
    sha256: 58a4841b56744a97e773214b15f5855bb659da87df48be8d39c078f9b24b5234
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/hic-hicup-cooler/hic-juicermediumtabix-to-cool-cooler-tests.yml
    sha256: ec8687d36f28815f949289c0f426ac6110fa6d665281761f02aa80f30f741c51
packages:
  # PyPI has no wheel of asciitree, which cooler needs. This cooler predates NumPy 2 and pandas 2.2.
  conda: [asciitree, "numpy<2", "pandas<2.2"]
data_packages: [bedtools]
# Galaxy looks the lengths up by the genome's name. No metric reads a .cool file, so two tables repeat what is in them.
beyond_workflow: [chromosome sizes, table of contacts, table of weights]
genomes: {hg19: chromosome sizes}
scoring:
  outputs:
    contacts.tsv: {metric: table, key: [sample, chrom1, start1, chrom2, start2], columns: count, weight: 4}
    weights.tsv: {metric: table, key: [sample, chrom, start], columns: weight, tolerance: 0.02, weight: 4}
    # The checks see only the attributes and the layout of these, so they weigh little.
    raw: {metric: assertions, weight: 0.5, derives_from: inputs}
    balanced: {metric: assertions, weight: 0.5, derives_from: inputs}
resources:
  threads: 1
  memory: 2G
  time: 10m
