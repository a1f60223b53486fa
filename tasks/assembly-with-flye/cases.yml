- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: long reads that assemble into 80 to 86 kB of FASTA.
  job:
    Input sequence reads:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/genome-assembly/assembly-with-flye/test-data/Input_reads.fastqsanger.gz
      filetype: fastqsanger.gz
      hashes: [{hash_function: SHA-1, hash_value: 18f30f2a901e027bb3b8e9d99a102b15c2648477}]
  outputs:
    Flye assembly (consensus):
      asserts:
        has_text:
          text: '>contig_1'
        has_size:
          min: 80k
          max: 86k
    Flye assembly (assembly_graph):
      asserts:
        has_text:
          text: 'digraph {'
        has_n_lines:
          min: 20
          max: 24
    Flye assembly (Graphical Fragment Assembly):
      asserts:
        has_text:
          text: edge_1
        has_n_lines:
          min: 6
          max: 8
    Flye assembly (assembly_info):
      asserts:
        has_text:
          text: seq_name
    'Quast: HTML report':
      asserts:
        has_size:
          min: 250k
          max: 400k
    Flye assembly statistics:
      asserts:
        has_text:
          text: "Scaffold L50"
    'Bandage Image: Assembly Graph Image':
      asserts:
        has_size:
          min: 30k
          max: 50k

- name: simulated
  data: substitute
  doc: Simulated reads with 3% errors, of two made-up circles of 19,000 and 9,000 bases.
  resources: {threads: 1}
  prepare:
    script: test-data/simulate.py
  job:
    Input sequence reads:
      class: File
      location: prepared:reads.fastq
      hashes: [{hash_function: SHA-256, hash_value: a83a3815923e60a4b2b01cf39434b52d01dc1e0f7ca02fb7a31868b2f3348b12}]
    error_percent: 3
  outputs:
    Flye assembly (consensus):
      origin: derived from the input
      asserts:
        - has_text: {text: ">contig_", n: 2}
        - has_size: {value: 28490, delta: 300}
    Flye assembly (assembly_graph):
      origin: published, in the workflow's test
      asserts:
        - has_text: {text: "digraph {"}
        - has_text_matching: {expression: '\}\s*\Z'}
    Flye assembly (Graphical Fragment Assembly):
      origin: derived from the input
      asserts:
        - has_text_matching: {expression: '(?m)^S\tedge_\d\t[ACGT]{8800,9200}\b'}
        - has_text_matching: {expression: '(?m)^S\tedge_\d\t[ACGT]{18600,19400}\b'}
    Flye assembly (assembly_info):
      origin: derived from the input
      asserts:
        - has_text_matching: {expression: 'contig_\d\t(189|190)\d\d\t\d+\tY'}
        - has_text_matching: {expression: 'contig_\d\t(89|90)\d\d\t\d+\tY'}
    Flye assembly statistics:
      origin: derived from the input
      asserts:
        - has_line_matching: {expression: 'Scaffold N50\t(189|190)\d\d'}
        - has_line: {line: "Scaffold num_seq\t2"}
    'Quast: HTML report':
      origin: derived from the input
      asserts:
        - has_text: {text: N50}
        - has_text_matching: {expression: '\b(189|190)\d\d\b'}
    'Bandage Image: Assembly Graph Image':
      origin: derived from the input, as the height that is asked for
      asserts:
        - has_image_height: {height: 1000}
