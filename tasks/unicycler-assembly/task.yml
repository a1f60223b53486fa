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
tools:
  multiqc:
    source: pypi
    version: "1.19"
    reason: PyPI has no wheel of 1.7, which the workflow pins. Releases after 1.19 bring a browser engine with them.
data_packages: [unicycler-data]
optional_steps:
  assess: QUAST is only on bioconda, since PyPI has no wheel of it. No checked output depends on it.
not_verified: >-
  Debian's Prokka lacks Swiss-Prot, the IS and resistance proteins and HAMAP, so only its Escherichia proteins name
  genes. The two products that upstream's test asks for are among those.
# The workflow gives two outputs no label. The substitute case names its k-mer lengths, to be quick.
beyond_workflow: [quality_report, assembly, kmers]
resources:
  threads: 2
  memory: 4G
  time: 30m
