# Each read is an exact piece of the sequence that it is named for. One of each sample is too short.
- doc: Both samples are counted, and their reads are turned round.
  job: &job
    reads:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: first
          path: test-data/first.fastq
          filetype: fastqsanger
          hashes: [{hash_function: SHA-1, hash_value: 31c4303b7e7e858eb6337e9d16208206c2bfe7c0}]
        - class: File
          identifier: second sample
          path: test-data/second.fastq.gz
          filetype: fastqsanger.gz
          hashes: [{hash_function: SHA-1, hash_value: b5f6ede4c31fbb347aaf75b0a0bac8bc63a5e6aa}]
    shortest:
      class: File
      path: test-data/shortest.txt
      hashes: [{hash_function: SHA-1, hash_value: 1fb45e0b8e830ad89189049dd3ff03d36347f17f}]
    reverse: true
    genome:
      class: File
      path: test-data/toy1.fasta
      hashes: [{hash_function: SHA-1, hash_value: 09b7eaf0942b9e8f485e31f77278d73ddefaf7f5}]
  outputs:
    counts: &counts
      element_tests:
        north:
          asserts:
            - has_text: {text: "# sample and reads\nfirst\t3\nsecond sample\t1\n"}
        south:
          asserts:
            - has_text: {text: "# sample and reads\nfirst\t1\nsecond sample\t2\n"}
    reversed:
      element_tests:
        first:
          asserts:
            - has_n_lines: {n: 16}
            - has_text: {text: "@north-0\nGATTCCAACGCAGACCGTAATCCATGGTTTGGTTGTGACTTAATCGTAGATTACGGGAAT\n"}
- doc: The conditional step is skipped, so Galaxy gives null for its outputs.
  job: {<<: *job, reverse: false}
  outputs:
    counts: *counts
    reversed:
      element_tests:
        first:
          asserts:
            - has_line: {line: "null"}
