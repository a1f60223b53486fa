format: 1
title: Find open chromatin in paired ATAC-seq reads
benchmark: iwc
origin: IWC workflow epigenetics/atacseq 2.2, by Lucille Delisle
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/atacseq/atacseq.ga
    sha256: fa746915c6a72577b022bad7ce80cda7b52d19a58a0eca14548e2f1cba230f87
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/atacseq/atacseq-tests.yml
    sha256: 2850270ae1713bbf1e1d2a595bd2ccb7febeb72dda41fde73350bee24c0e8840
packages:
  conda: [python=3.11, "numpy<2"]  # MACS2 2.2.9.1 is older than NumPy 2
optional_steps:
  to-bed: A caller can also read the alignments themselves.
not_verified: >-
  The workflow's test takes hg19 from Galaxy, and also checks coverage tracks, plots and reports. The benchmark asks for
  none of them, and the reference writes none.
# Galaxy supplies the genome, and the benchmark's answer is not among the workflow's outputs.
beyond_workflow: [genome, peaks, method]
scoring:
  metric: interval_f1
  variants: [bowtie2+macs2, bowtie2+macs3, bwa-mem+macs2, bwa-mem+macs3]
resources:
  threads: 1
  memory: 4G
  time: 15m
