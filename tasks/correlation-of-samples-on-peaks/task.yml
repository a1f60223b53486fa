format: 1
title: Correlate samples by their coverage of peaks
benchmark: iwc
origin: >-
  IWC workflow epigenetics/correlation-of-samples-on-peaks, by Lucille Delisle, Alexandre Mayran and Olusegun E. Adebayo
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/correlation-of-samples-on-peaks.ga
    sha256: 0aea8716433cbf3ba65f8af0828b0e881080fe5615abe61937f73850de990a1f
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/correlation-of-samples-on-peaks-tests.yml
    sha256: 7a8bfea7d5a52119e5bc01d4aecb6006c94580bc7479d1061696a3bfcf10a55b
tools:
  deeptools:
    source: pypi
    version: 3.5.4.post1
    reason: PyPI has no wheel of 3.5.2, whose heatmap this one draws too. Debian's 3.5.1 lays it out differently.
# The test compares the plot byte for byte. That takes conda-forge's build of this matplotlib, for its FreeType, and a
# Pillow that still compresses with zlib. The Python is of Debian's version, to load its deeptoolsintervals.
packages:
  conda: [python=3.11, matplotlib-base=3.7.1, "numpy<2", "pillow<12", scipy=1.11]
  without:
    deeptoolsintervals: It has no wheel, so the image has Debian's build.
resources:
  threads: 2
  memory: 2G
  time: 10m
