- name: upstream
  data: upstream
  doc: The tutorial's own test, which only looks for two headings. No checksum is published for its reads.
  job:
    mutant_R1.fastq:
      class: File
      location: https://zenodo.org/record/582600/files/mutant_R1.fastq
    mutant_R2.fastq:
      class: File
      location: https://zenodo.org/record/582600/files/mutant_R2.fastq
    Input Paired Reads Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: mutant
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/582600/files/mutant_R1.fastq
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/582600/files/mutant_R2.fastq
  outputs: &upstream_checks
    spades_log:
      asserts:
        - has_text_matching: {expression: Assembly parameters}
    fasta_stats_spades:
      asserts:
        - has_text_matching: {expression: GC_content}
    fasta_stats_velvet:
      asserts:
        - has_text_matching: {expression: GC_content}
  added_outputs:
    velvet_log:
      origin: derived from the workflow, whose k runs from 45 to 73. Debian's plain velvet gives 31
      asserts:
        - has_text_matching: {expression: 'Final optimised assembly details:[\s\S]*Velvet hash value: (4[579]|[56][13579]|7[13])\n'}
    spades_log:
      origin: derived from the workflow
      asserts:
        - has_text: {text: "k: [33, 55, 91]"}
        - has_text: {text: SPAdes pipeline finished}
    fasta_stats_spades:
      origin: the N50 is published, in the test of the tutorial's debruijn-graph.ga; the size is recorded from a run
      asserts:
        - has_line: {line: "len_N50\t132559"}
        - has_line_matching: {expression: 'num_bp\t1[78]\d{4}'}
    fasta_stats_velvet:
      origin: >-
        the GC content is published, in the test of the tutorial's debruijn-graph.ga; the size is recorded from a run
      asserts:
        - has_line: {line: "GC_content\t33.6"}
        - has_line_matching: {expression: 'num_bp\t1[78]\d{4}'}
    graph_image:
      origin: the height is the workflow's; the brightness is recorded from a run, and rules out a blank picture
      asserts:
        - has_image_height: {height: 1000}
        - has_image_mean_intensity: {channel: 1, min: 200, max: 254.5}

- name: simulated
  data: substitute
  doc: >-
    Pairs from a genome of 24.5 kb with two repeats, both simulated by simulate.py, so that no model knows the result.
    The files have the tutorial's paths.
  job:
    mutant_R1.fastq:
      class: File
      path: data/mutant_R1.fastq.gz
      decompress: true
      hashes: [{hash_function: SHA-256, hash_value: 1acd83d6618681ca0afcb3bca9b4874a5e97de83bdd9a498d54730f88814fc66}]
    mutant_R2.fastq:
      class: File
      path: data/mutant_R2.fastq.gz
      decompress: true
      hashes: [{hash_function: SHA-256, hash_value: 5621fd370d4d5f970ff5d385844f2b511b100af392341f44ce9fd1ba46b2f600}]
    Input Paired Reads Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: mutant
          elements:
            - class: File
              identifier: forward
              path: data/mutant_R1.fastq.gz
              decompress: true
              hashes: [{hash_function: SHA-256, hash_value: 1acd83d6618681ca0afcb3bca9b4874a5e97de83bdd9a498d54730f88814fc66}]
            - class: File
              identifier: reverse
              path: data/mutant_R2.fastq.gz
              decompress: true
              hashes: [{hash_function: SHA-256, hash_value: 5621fd370d4d5f970ff5d385844f2b511b100af392341f44ce9fd1ba46b2f600}]
  outputs: *upstream_checks
  added_outputs:
    spades_log:
      origin: derived from the workflow
      asserts:
        - has_text: {text: "k: [33, 55, 91]"}
        - has_text: {text: SPAdes pipeline finished}
    velvet_log:
      origin: derived from the genome, whose contigs all grow with k
      asserts:
        - has_text_matching: {expression: 'Final optimised assembly details:[\s\S]*Velvet hash value: 73\n'}
    fasta_stats_velvet:
      origin: recorded from a run
      asserts:
        - has_line: {line: "len_N50\t3543"}
        - has_line_matching: {expression: 'num_bp\t2[23]\d{3}'}
        - has_line_matching: {expression: 'num_seq\t\d+'}  # the last line
    fasta_stats_spades:
      origin: recorded from a run; the contigs are the genome's seven stretches and two repeats
      asserts:
        - has_line: {line: "len_N50\t3581"}
        - has_line: {line: "num_seq\t9"}
    graph_image:
      origin: the height is the workflow's; the brightness rules out a blank picture
      asserts:
        - has_image_height: {height: 1000}
        - has_image_mean_intensity: {channel: 1, min: 200, max: 254.5}
