- name: simulated
  data: substitute
  doc: >-
    Simulated pairs on a made-up genome of 496 kb with 60 open sites. An analysis that skips a step also finds some of
    30 stacks of duplicates, 30 sites in repeats, 13 on the mitochondrion and 5 piles of poor reads.
  prepare:
    script: test-data/simulate.py
  job:
    PE fastq input:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: sample
          elements:
            - class: File
              identifier: forward
              location: prepared:forward.fastq.gz
              hashes: [{hash_function: SHA-256, hash_value: 926c70ba28f40f596f2594cbbd85cb5d8fb954efd1bccb82aaef763c26240f8e}]
            - class: File
              identifier: reverse
              location: prepared:reverse.fastq.gz
              hashes: [{hash_function: SHA-256, hash_value: ebde7f4eaad0ae810526c06773aeaa9f5d08c5053f9b4aae166062fbb03ece5c}]
    genome:
      class: File
      location: prepared:genome.fasta
      hashes: [{hash_function: SHA-256, hash_value: a8faf03d301874fb762a9c9787a02feed45ded9af1798a9d989f8eee3f653b46}]
    Percentage of bad quality bases per read: 70
    Reference Genome: simulated
    Effective genome size: 480000
    Bin size: 1000
  outputs:
    peaks:
      origin: 60 sites is derived from the input; the bounds are recorded from a run, and each pair holds a site
      asserts:
        - has_n_lines: {n: 60}
        - not_has_text: {text: chrM}
        - has_line: {line: "chr1\t1370\t1820"}
        - has_line: {line: "chr1\t234910\t235321"}
        - has_line: {line: "chr2\t232810\t233213"}
    method:
      origin: derived from the input, as the reference's default tools
      asserts:
        - has_json_property_with_text: {property: aligner, text: bowtie2}
        - has_json_property_with_text: {property: peak_caller, text: macs2}
