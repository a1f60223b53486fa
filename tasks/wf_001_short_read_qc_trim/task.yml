format: 1
title: Trim adapters from read pairs and drop the poor pairs
benchmark: iwc
origin: IWC workflow read-preprocessing/short-read-qc-trimming 0.4, by Bérénice Batut and Paul Zierep
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/read-preprocessing/short-read-qc-trimming/short-read-quality-control-and-trimming.ga
    sha256: 88001ff05786ecb7b9ccf1c871f55586a8fc6081c9b7cf8e88bbaabaa0c48768
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/read-preprocessing/short-read-qc-trimming/short-read-quality-control-and-trimming-tests.yml
    sha256: 60229ffd1e32e7267cffe462d2c8dcde63c167888b9628698f410f08794c54cc
packages:
  without:
    kaleido: It is a browser engine, with which MultiQC exports plots as pictures. The report needs none.
data_packages: [gasic-examples]
optional_steps:
  report: The benchmark scores the reads alone. Only the workflow's own test looks at the report.
# The benchmark's answer is two files, where the workflow has a collection. Upstream's test sets a parameter that its
# workflow lacks.
beyond_workflow: [trimmed_forward, trimmed_reverse, Cutting mean quality]
scoring:
  metric: paired_fastq_f1
resources:
  threads: 1
  memory: 2G
  time: 15m
