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
    source: pypi
    reason: Debian has this version too, but with far more dependencies. PyPI's shares its layers with other tasks.
packages:
  conda: [python=3.8]
  pypi: ["numpy<1.24", "plotly<7"]  # deepTools 3.5.1 is older than these, and sets no upper bounds
  without:
    numpydoc: It only builds the documentation of deepTools.
  build:
    deeptoolsintervals: {conda: [zlib]}  # it links zlib, and does not say so
optional_steps:
  coverage-H3K4me3_rep1-bigwig: It repeats a step in another format, and nothing reads its result.
  ratio-CTCF_rep1-bedgraph: It repeats a step in another format, and nothing reads its result.
omitted_steps:
  flatten: Galaxy needs it to run a tool on each file of a pair. The reference has a loop.
not_verified: >-
  The upstream case has not been run, and its two checks of text_file cannot hold outside Galaxy: they want each quality
  report to name the address that Galaxy fetched the reads from.
# Galaxy supplies the genome, its index and its size. The tests check Bowtie2's summary, to which the workflow gives no
# label. The plots, the correlations and the input's counts have none either.
beyond_workflow:
  [genome, aligner_index, effective_genome_size, wt_H3K4me3_rep1_bowtie2, plots, correlation, input_depth, input_coverage]
scoring:
  # The plots cannot be checked by meaning, so they count only as steps.
  outputs:
    read_quality/wt_H3K4me3_forward.txt: &quality
      metric: numbers
      weight: 0.25
      combine: lowest
      numbers:
        reads: {names: [total sequences, reads]}
        GC: {absolute: 1.5}  # FastQC rounds down
    read_quality/wt_H3K4me3_reverse.txt: *quality
    trimming/wt_H3K4me3.txt:
      metric: numbers
      tolerance: 0.05
      numbers:
        pairs_too_short: {names: pairs_too_short, patterns: 'shorter than the length cutoff \(20 bp\): (\d+)'}
    mapping_stats.txt:
      metric: numbers
      absolute: 1.5
      numbers:
        rate: {names: overall alignment rate, patterns: '([\d.]{1,8})% overall alignment rate'}
    # Where the first bin starts moves a coefficient by up to 0.09, and deepTools skips one if it is given a region.
    correlation.tsv: {metric: table, key: sample, absolute: 0.1}
    depth.tsv: &depth {metric: text, weight: 0.25, pattern: '^chrX\s+(\d+)\s+(\d+)\s+(\d+)'}
    depth_input.tsv: *depth
    coverage.bedgraph: &track {metric: table, key: [2, 3], columns: 4, tolerance: 0.02, absolute: 0.01}
    coverage_input.bedgraph: {<<: *track, weight: 0.5}
    log2_ratio.bedgraph: *track
    H3K4me3.narrowPeak: &peaks {metric: intervals, overlap: 0.8, weight: 2}
    merged_two.bed: *peaks
    merged_all.bed: *peaks
resources:
  threads: 1
  memory: 4G
  time: 30m
