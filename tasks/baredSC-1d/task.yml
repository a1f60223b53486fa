format: 1
title: Infer one gene's expression distribution from single-cell counts
benchmark: iwc
origin: IWC workflow scRNAseq/baredsc (baredSC-1d-logNorm), by Lucille Delisle
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/scRNAseq/baredsc/baredSC-1d-logNorm.ga
    sha256: ed789b18804d24b580a265c7d9a1188dd7ed6eedc98c8da48af25384af829b12
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/scRNAseq/baredsc/baredSC-1d-logNorm-tests.yml
    sha256: 3c4d0717b37af06de886835344334d37bc3361aa4a084e8f2f61de138723633d
# baredSC sets no upper bounds, and calls matplotlib.cm.get_cmap, which matplotlib 3.11 lacks. The tests also hold the
# chains' effective sizes and the plots' bytes within narrow ranges, so these are versions of the workflow's own time.
# Its sampler, samsam, has no wheel, so it comes from conda.
packages:
  conda: [python=3.11, samsam, numpy=1.26, scipy=1.11]
  pypi: [matplotlib==3.8.0, pandas==2.1.1, corner==2.2.2, anndata==0.9.2]
omitted_steps:
  rows: With the next step, it is Galaxy's way to count from 1. The reference calls seq.
  number-rows: The reference calls seq.
  split-numbers: Galaxy needs it to run a tool once for each number. The reference has a loop.
  numbers-to-parameters: The reference has a loop.
# The workflow fixes the length, and its tables have no numbers to tell their rows by.
beyond_workflow: [First length of a chain, bins, cells]
scoring:
  outputs:
    # Chains, their effective sizes and their plots differ from sampler to sampler, and are not scored.
    bins.tsv: {metric: table, key: bin, columns: [low, mean, high], tolerance: 0.05, absolute: 0.02, weight: 10}
    cells.tsv: {metric: table, key: row, columns: [mu, sd], absolute: 0.02, weight: 10}
    # A curve cannot be read from its picture, so this weighs little.
    density.png: {metric: assertions, derives_from: inputs}
resources:
  threads: 1
  memory: 4G
  time: 60m
