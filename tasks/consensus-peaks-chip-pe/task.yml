format: 1
title: Find the peaks that paired-end ChIP-seq replicates share
benchmark: iwc
origin: IWC workflow epigenetics/consensus-peaks (consensus-peaks-chip-pe), by Lucille Delisle
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/consensus-peaks-chip-pe.ga
    sha256: ca5717044dc7a2707c1975c285bcdf27d024203b173e7b98250aa94a515153f6
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/consensus-peaks-chip-pe-tests.yml
    sha256: 67155c77590dfadc48c8628090a776af0e5718c0cbf7412f6331b0917b8fda0d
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
