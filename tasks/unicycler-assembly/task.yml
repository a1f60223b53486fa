format: 1
title: Assemble a bacterial genome from short and long reads, and annotate it
benchmark: gtn
origin: Galaxy Training Network, assembly/unicycler-assembly (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/69ac2ec56c6a261e9fc4b28a385a7af4cba0864a/topics/assembly/tutorials/unicycler-assembly/workflows/unicycler.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/1d4bd5758e4bdd1bd8937216b80dcc6bb927b026/topics/assembly/tutorials/unicycler-assembly/workflows/unicycler-test.yml
packages:
  pypi: ["pyyaml<6"]  # MultiQC 1.7 calls yaml.load with no loader
data_packages: [unicycler-data]
optional_steps:
  assess: QUAST 5.0.2 is only on bioconda, since its source archive refuses to make a wheel. No checked output depends on it.
not_verified: >-
  Debian's Prokka lacks Swiss-Prot, the IS and resistance proteins and HAMAP, so only its Escherichia proteins name
  genes. The two products that upstream's test asks for are among those.
# The workflow gives two outputs no label. The substitute cases name their k-mer lengths, to be quick.
beyond_workflow: [quality_report, assembly, kmers]
scoring:
  outputs:
    assembly.fasta: {metric: kmers, k: 21, tolerance: 0.02, weight: 5}
    # The tolerances allow for genes that the start of a circle cuts, since that start is free.
    genes.ffn: {metric: kmers, k: 21, tolerance: 0.07, weight: 2}
    annotation.tbl: {metric: text, pattern: '^\s+product\s+(.+)', ignore_case: true, tolerance: 0.1, weight: 2}
    annotation.gbk: {metric: text, pattern: '/translation="(\w{20})', tolerance: 0.15}
    # Little can be read from a report, so it weighs little.
    quality_report.html:
      metric: numbers
      weight: 0.5
      derives_from: inputs
      numbers:
        GC:
          patterns:
            - '%GC&lt;/td&gt;&lt;td&gt;(\d{1,3})'  # FastQC's pages, inside frames
            - 'percent_gc.{0,160}"val">(\d{1,3})%'  # MultiQC 1.7's table
          names: [GC, GC content, GC percent, percent GC, mean GC]
          absolute: 1.5  # FastQC rounds down
          among: 8
resources:
  threads: 2
  memory: 4G
  time: 30m
