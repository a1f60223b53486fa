format: 1
title: Find the peaks that single-end ChIP-seq replicates share
benchmark: iwc
origin: IWC workflow epigenetics/consensus-peaks (consensus-peaks-chip-sr), by Lucille Delisle
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/consensus-peaks-chip-sr.ga
    sha256: dd038e748a2f31a546250ff3b77ade6e6bb2b65b41c2bc74f3a71c473225c29f
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/consensus-peaks-chip-sr-tests.yml
    sha256: d9f065aa79ba71b458488ec9832afb07d934fa7eef2b8bdbabd6ee57e34fa85c
tools:
  multiqc:
    source: pypi
    version: "1.19"
    reason: Releases after 1.19 bring a browser engine with them.
  macs2:
    source: debian
    reason: PyPI has no wheel of it.
  deeptools:
    source: pypi
    version: 3.5.4.post1
    reason: It is PyPI's release of 3.5.4. Debian's 3.5.1 has no bigwigAverage.
# This deepTools is older than NumPy 2. The Python is of Debian's version, to load its deeptoolsintervals.
packages:
  conda: [python=3.11, matplotlib-base=3.7.1, "numpy<2", "pillow<12", scipy=1.11]
  without:
    deeptoolsintervals: It has no wheel, so the image has Debian's build.
omitted_steps:
  overlap-rule: Galaxy needs it to put a number into a filter. The reference uses a variable.
  smallest-to-parameter: The reference uses a variable.
  replicates-to-parameter: The reference uses a variable.
  repeat-smallest: Galaxy needs it and the next two to give each replicate the same number. The reference has a loop.
  split-smallest: The reference has a loop.
  copies-to-parameters: The reference has a loop.
# Galaxy takes the chromosome lengths from its own tables.
beyond_workflow: [chromosome_lengths]
resources:
  threads: 2
  memory: 4G
  time: 15m
