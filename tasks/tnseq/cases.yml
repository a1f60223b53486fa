- name: upstream
  data: upstream
  doc: The tutorial's own test, on a library of Staphylococcus aureus. No checksum is published for its files.
  resources: {threads: 8, memory: 8G, time: 4h}
  job:
    Tnseq-Tutorial-reads.fastqsanger.gz:
      class: File
      location: https://zenodo.org/record/2579335/files/Tnseq-Tutorial-reads.fastqsanger.gz
    condition_barcodes.fasta:
      class: File
      location: https://zenodo.org/record/2579335/files/condition_barcodes.fasta
    construct_barcodes.fasta:
      class: File
      location: https://zenodo.org/record/2579335/files/construct_barcodes.fasta
    staph_aur.fasta:
      class: File
      location: https://zenodo.org/record/2579335/files/staph_aur.fasta
    staph_aur.gff3:
      class: File
      location: https://zenodo.org/record/2579335/files/staph_aur.gff3
  outputs:
    essential_both:
      asserts:
        - has_text: {text: dnaA}
    essential_control:
      asserts:
        - has_text: {text: recF}
    essential_condition:
      asserts:
        - has_text: {text: argJ}

- name: simulated
  data: substitute
  doc: >-
    Made by test-data/simulate.py, since no package has raw reads of such a library. The made-up genome has 80 genes, so
    no model can know the answer. 9 have no insertion under either condition, 6 none under the control, and 7 none
    under the other. Elsewhere 70% of the sites are hit. Some reads are too long, and must not count.
  prepare:
    script: test-data/simulate.py
  job:
    Tnseq-Tutorial-reads.fastqsanger.gz:
      class: File
      location: prepared:reads.fastq
      hashes: [{hash_function: SHA-256, hash_value: 2e172f8a39c22c14d999490d4ceb8df6a1242f83d809a4d3976158d8708edde3}]
    condition_barcodes.fasta:
      class: File
      location: prepared:conditions.fasta
      hashes: [{hash_function: SHA-256, hash_value: 864a59350feabd0b7f5cdacc12e1737cddb1e58726e91c777b543659959d4143}]
    construct_barcodes.fasta:
      class: File
      location: prepared:constructs.fasta
      hashes: [{hash_function: SHA-256, hash_value: 1c69b81e1744700a8e77e6a679dbfa90dbc4f2efcaa42c805e3482b6696bb4b3}]
    staph_aur.fasta:
      class: File
      location: prepared:genome.fasta
      hashes: [{hash_function: SHA-256, hash_value: 98000a0c13bf47749b70aea760486f6a6dbac143257607c14d89c4fc12513a44}]
    staph_aur.gff3:
      class: File
      location: prepared:genes.gff3
      hashes: [{hash_function: SHA-256, hash_value: bb84077e3e8557527b5d431325f03f504ec9ef5e881f670a52fbb65e3acf0612}]
    samples: 1000
  outputs:
    site_counts:
      origin: >-
        derived from the simulation, which prints these. The workflow loses a few reads whose flank is like a barcode
      asserts:
        - has_n_lines: {n: 4111, delta: 20}
        - has_line: {line: "control\t33\t3"}
        - has_line: {line: "control\t28037\t3"}
        - has_line: {line: "control\t54175\t3"}
        - has_line: {line: "condition\t33\t8"}
        - has_line: {line: "condition\t28382\t3"}
        - has_line: {line: "condition\t56128\t5"}
    essential_both:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {n: 9}
        - has_line_matching: {expression: 'SIM_00(03|13|16|23|25|50|71|77|79)\t\w{4}', n: 9}
        - has_line: {line: "SIM_0003\tnrfB"}
    essential_control:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {n: 6}
        - has_line_matching: {expression: 'SIM_00(11|21|33|54|57|78)\t\w{4}', n: 6}
        - has_line: {line: "SIM_0011\tpsrA"}
    essential_condition:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {n: 7}
        - has_line_matching: {expression: 'SIM_00(01|05|24|46|59|61|69)\t\w{4}', n: 7}
        - has_line: {line: "SIM_0001\tzblC"}
