format: 1
title: Remove host read pairs from a short-read sample
benchmark: iwc
origin: IWC workflow microbiome/host-contamination-removal-short-reads 0.4, by Paul Zierep and Bérénice Batut
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/microbiome/host-contamination-removal/host-contamination-removal-short-reads/host-or-contamination-removal-on-short-reads.ga
    sha256: bfe96ebf190db1cf193bc61858876ca2e217306ffb4c783bf3fa01c17bd4afb7
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/microbiome/host-contamination-removal/host-contamination-removal-short-reads/host-or-contamination-removal-on-short-reads-tests.yml
    sha256: a938a776c34ba18f0420f1234150da2f411d90048b38651d94d8d796e77feb5e
packages:
  without:
    kaleido: It is a browser engine, with which MultiQC exports plots as pictures. The report needs none.
optional_steps:
  report: The benchmark scores the reads alone. Only the workflow's own tests look at the report.
# Galaxy supplies the built-in genome, and the benchmark's answer is not among the workflow's outputs.
beyond_workflow: [built_in_genome, filtered_forward, filtered_reverse, method]
scoring:
  metric: paired_fastq_f1
  variants: [bowtie2, bwa, minimap2]
resources:
  threads: 2
  memory: 4G
  time: 15m
