format: 1
title: Fetch the metadata and the reads of sequencing projects
benchmark: iwc
origin: >-
  IWC workflow data-fetching/metadata-and-sequences-from-bioproject-ids 0.2, by Giuseppe Defazio, Lucille Delisle and
  Paul Zierep
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/data-fetching/metadata-and-sequences-from-bioproject-ids/metadata-and-sequences-from-bioproject-ids.ga
    sha256: 17ed7dab8f732fcb274254ddc030fa53e33244b6829371f0901c69878f68271f
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/data-fetching/metadata-and-sequences-from-bioproject-ids/metadata-and-sequences-from-bioproject-ids-tests.yml
    sha256: b3e3fda034b402674716359fcccc322a6740f41d12d5c16ea2a5976893a1d6a3
packages:
  pypi: ["numpy<2"]  # the pandas that pysradb pins does not load with NumPy 2
not_verified: >-
  The whole task is to query the live Sequence Read Archive, and a reference has no network. So it has no reference, and
  its tools have been started but never run against the archive.
not_audited: It has no reference, so there is no target. Run agents with --network, and score them with --reference.
# These parts of the benchmark's answer are not among the workflow's outputs.
beyond_workflow: [run_manifest, reads]
scoring:
  metric: sequence_retrieval_composite
resources:  # estimates: one run has 4 billion bases, which are unpacked before they are gzipped
  threads: 4
  memory: 8G
  time: 6h
  disk: 100G
