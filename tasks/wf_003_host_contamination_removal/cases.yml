- name: upstream
  data: upstream
  doc: >-
    The workflow's first test: 9,462 pairs against hg38. Galaxy takes the genome's index from its data tables; here the
    genome is an input, and the reference indexes it. No checksum is known for these files.
  resources: {threads: 8, memory: 24G, time: 6h}
  job:
    Short-reads:
      class: Collection
      collection_type: list:paired
      elements:
      - class: Collection
        collection_type: paired
        identifier: pair
        elements:
        - class: File
          identifier: forward
          location: https://zenodo.org/records/15089018/files/MAG_reads_forward.fastqsanger.gz
          filetype: fastqsanger.gz
        - class: File
          identifier: reverse
          location: https://zenodo.org/records/15089018/files/MAG_reads_reverse.fastqsanger.gz
          filetype: fastqsanger.gz
    Choose Reference Genome: Use a built-in genome index
    Host/Contaminant Reference Genome: hg38
    Reference genome file: null
    built_in_genome:
      class: File
      location: https://hgdownload.soe.ucsc.edu/goldenPath/hg38/bigZips/hg38.fa.gz
  outputs:
    MultiQC HTML Report:
      asserts:
        - has_text:
            text: "pair"
        - has_text:
            text: "Bowtie"
    Bowtie2 Mapping Statistics from Local Index:
      class: Collection
      element_tests:
        pair:
          asserts:
            has_text:
              text: "9462 reads"
            has_n_lines:
              n: 15

- name: upstream-own-genome
  data: upstream
  doc: The workflow's second test, with the genome as a file. No checksum is known for these files.
  resources: {threads: 8, memory: 24G, time: 6h}
  job:
    Reference genome file:
      class: File
      location: https://zenodo.org/records/19664899/files/hg38.fasta
      filetype: fasta
    Short-reads:
      class: Collection
      collection_type: list:paired
      elements:
      - class: Collection
        collection_type: paired
        identifier: pair
        elements:
        - class: File
          identifier: forward
          location: https://zenodo.org/records/15089018/files/MAG_reads_forward.fastqsanger.gz
          filetype: fastqsanger.gz
        - class: File
          identifier: reverse
          location: https://zenodo.org/records/15089018/files/MAG_reads_reverse.fastqsanger.gz
          filetype: fastqsanger.gz
    Choose Reference Genome: Use a reference genome from the history
    Host/Contaminant Reference Genome: apiMel3
  outputs:
    MultiQC HTML Report:
      asserts:
        - has_text:
            text: "0.0"
        - has_text:
            text: "Paired-end"
    Bowtie2 Mapping Statistics from Reference Input:
      class: Collection
      element_tests:
        pair:
          asserts:
            has_text:
              text: "9462 reads"
            has_n_lines:
              n: 15

- name: simulated
  data: substitute
  doc: >-
    Simulated by simulate.py, the genome too: 2,400 proper pairs of the host, and 100 to keep, of which 30 are foreign,
    30 half mapped and 40 discordant. Names, order, lengths, qualities and base composition do not tell them apart.
  job:
    Short-reads:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: pair
          elements:
            - class: File
              identifier: forward
              path: data/forward.fastqsanger.gz
              hashes:
                - {hash_function: SHA-256, hash_value: 62511a3cb1f8d8b35f2d390d47f3f3c91bd669d71cd2dba4802f1dce220d89b1}
            - class: File
              identifier: reverse
              path: data/reverse.fastqsanger.gz
              hashes:
                - {hash_function: SHA-256, hash_value: 940de36241a8dff063ea81c4c81404248595fb1eefe238870a0a1e4b866734b4}
    Choose Reference Genome: Use a reference genome from the history
    Host/Contaminant Reference Genome: simulated
    Reference genome file:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: chr22
          path: data/chr22.fasta
          hashes:
            - {hash_function: SHA-256, hash_value: faad877223da60a75a7cd8c7af947368407d7ca2d671d07d79b51abccef7268d}
        - class: File
          identifier: chrM
          path: data/chrM.fasta
          hashes:
            - {hash_function: SHA-256, hash_value: 61cca1113fb5a79b22d657b307e229c4ac8664092f719632be6dbfe1684c7cfc}
  outputs:
    filtered_forward:
      origin: derived from the input, in which simulate.py puts 100 pairs that are no proper pairs of the host
      decompress: true
      asserts:
        - has_n_lines: {n: 400}
        - has_line_matching: {expression: "@sim\\.\\d+ length=100", n: 100}
    filtered_reverse:
      origin: derived from the input, in which simulate.py puts 100 pairs that are no proper pairs of the host
      decompress: true
      asserts:
        - has_n_lines: {n: 400}
        - has_line_matching: {expression: "@sim\\.\\d+ length=100", n: 100}
    method:
      origin: derived from the input, as the reference's default aligner
      asserts:
        - has_json_property_with_text: {property: aligner, text: bowtie2}
    Bowtie2 Mapping Statistics from Reference Input:
      origin: the counts are derived from the input; 15 lines is published
      element_tests:
        pair:
          asserts:
            - has_line: {line: "2500 reads; of these:"}
            - has_text: {text: 100 (4.00%) aligned concordantly 0 times}
            - has_text: {text: 40 (40.00%) aligned discordantly 1 time}
            - has_n_lines: {n: 15}
    MultiQC HTML Report:
      origin: the three words are published, in the workflow's tests; the rate is derived from the input
      asserts:
        - has_text: {text: pair}
        - has_text: {text: Bowtie}
        - has_text: {text: Paired-end}
        - has_text: {text: '<td data-sorting-val="98.2"'}
        - has_text: {text: </html>}

- name: human-chr22
  data: substitute
  doc: >-
    Real reads: 2,822 human pairs of ERR4467726 and 2,500 mpox pairs of ERR3485802, against 40 kb of chromosome 22 and
    the mitochondrion of hg38. The files have no address; they are found by checksum in TOOLKIT_DATA_DIR. The checks are
    of Bowtie2's answer; `score` compares an answer with the target of the aligner that it names.
  job:
    Short-reads:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: pair
          elements:
            - class: File
              identifier: forward
              name: reads_forward.fastqsanger.gz
              hashes:
                - {hash_function: SHA-256, hash_value: 1113e73c9f3c585c79a7442f1127d53ed4d2c1ff492b202b8aa9dca3ef218082}
            - class: File
              identifier: reverse
              name: reads_reverse.fastqsanger.gz
              hashes:
                - {hash_function: SHA-256, hash_value: 02036a26ee2378e21a7fe606da858c3efa5ea2b7f183c3cff99bf4acc4de3272}
    Choose Reference Genome: Use a reference genome from the history
    Host/Contaminant Reference Genome: hg38
    Reference genome file:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: chr22
          name: hg38_chr22_16570000-16610000.fasta
          hashes:
            - {hash_function: SHA-256, hash_value: 48d0bbb875d37e529640d43f2751ec2a25e0ba1144f1994773e9c643d3cf9d05}
        - class: File
          identifier: chrM
          name: hg38_chrM.fasta
          hashes:
            - {hash_function: SHA-256, hash_value: 10ea0a50d0f359da0f0751c3014e8516190b9b6b145187f0b80768f8a4fc4ff1}
  outputs:
    filtered_forward:
      origin: the 2,500 mpox pairs are derived from the input; the 51 human pairs are recorded from a run
      decompress: true
      asserts:
        - has_n_lines: {n: 10204}
        - has_text: {text: "@ERR3485802.", n: 2500}
        - has_text: {text: "@testN:", n: 51}
        - has_line: {line: "@ERR3485802.1 1 length=151"}
    filtered_reverse:
      origin: the 2,500 mpox pairs are derived from the input; the 51 human pairs are recorded from a run
      decompress: true
      asserts:
        - has_n_lines: {n: 10204}
        - has_text: {text: "@ERR3485802.", n: 2500}
        - has_text: {text: "@testN:", n: 51}
        - has_line: {line: "@ERR3485802.1 1 length=150"}
    method:
      origin: derived from the input, as the reference's default aligner
      asserts:
        - has_json_property_with_text: {property: aligner, text: bowtie2}
    Bowtie2 Mapping Statistics from Reference Input:
      origin: 5,322 pairs is derived from the input; 15 lines is published; the rest is recorded from a run
      element_tests:
        pair:
          asserts:
            - has_line: {line: "5322 reads; of these:"}
            - has_text: {text: 2551 (47.93%) aligned concordantly 0 times}
            - has_n_lines: {n: 15}
    MultiQC HTML Report:
      origin: the three words are published, in the workflow's tests; the rest is recorded from a run
      asserts:
        - has_text: {text: pair}
        - has_text: {text: Bowtie}
        - has_text: {text: Paired-end}
        - has_text: {text: '<td data-sorting-val="52.76"'}
        - has_text: {text: </html>}
