format: 1
title: Map histone marks and CTCF on the X chromosome from ChIP-seq
benchmark: gtn
origin: >-
  Galaxy Training Network, epigenetics/formation_of_super-structures_on_xi (Hiltemann et al., PLoS Comput Biol 19(1),
  e1010752, 2023)
licence: CC-BY-4.0
# The rubric follows the revision of the workflow that takes its reads as a collection, as these tests do.
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/f20f8660a785814dca629d23807eb0918e7fdec2/topics/epigenetics/tutorials/formation_of_super-structures_on_xi/workflows/formation_of_super_structures_on_xi.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/f20f8660a785814dca629d23807eb0918e7fdec2/topics/epigenetics/tutorials/formation_of_super-structures_on_xi/workflows/formation_of_super_structures_on_xi-tests.yml
tools:
  deeptools:
    source: debian
    reason: PyPI's deepTools needs deeptoolsintervals, which has no wheel.
  macs2:
    source: debian
    reason: PyPI has no wheel of it.
data_packages: [bowtie2-examples]
omitted_steps:
  flatten: Galaxy needs it to run a tool on each file of a pair. The reference has a loop.
not_verified: >-
  The upstream case has not been run, and its two checks of text_file cannot hold outside Galaxy: they want each quality
  report to name the address that Galaxy fetched the reads from.
# Galaxy supplies the genome, its index and its size. The tests check Bowtie2's summary, to which the workflow gives no
# label, and the plots have none either.
beyond_workflow: [genome, aligner_index, effective_genome_size, wt_H3K4me3_rep1_bowtie2, plots]
resources:
  threads: 2
  memory: 4G
  time: 30m
