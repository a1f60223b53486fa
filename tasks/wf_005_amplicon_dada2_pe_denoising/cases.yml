- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 4,800 pairs in four samples, from 24 taxa, 6 strains that differ from a taxon
    by two bases, and 10 chimeras.
  prepare:
    script: test-data/simulate.py
    job:
      genes:
        class: File
        location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/example_train_set.fa.gz
  job:
    Paired input data:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          collection_type: paired
          identifier: Cage1a
          elements:
            - class: File
              identifier: forward
              location: prepared:Cage1a_1.fastq
              hashes:
                - {hash_function: SHA-256, hash_value: 3675052fdf4505d9c1fe0f2a33b64d3113499deee3ca0cfcbfcf0e3426a95763}
            - class: File
              identifier: reverse
              location: prepared:Cage1a_2.fastq
              hashes:
                - {hash_function: SHA-256, hash_value: 7c771e9e43a88173d3227410fd80d81ba838f4b23a0c0906a8a954edf8db7773}
        - class: Collection
          collection_type: paired
          identifier: Cage1b
          elements:
            - class: File
              identifier: forward
              location: prepared:Cage1b_1.fastq
              hashes:
                - {hash_function: SHA-256, hash_value: 2a8fdecf192c07e6410d44fc1fce2e1343b6677644149628dcfb5f101ece46a2}
            - class: File
              identifier: reverse
              location: prepared:Cage1b_2.fastq
              hashes:
                - {hash_function: SHA-256, hash_value: a9b6ca9888cb6a828ecb0fecc2d9db013c0d881767ff6d33e1d2d30ffa63a430}
        - class: Collection
          collection_type: paired
          identifier: Cage2a
          elements:
            - class: File
              identifier: forward
              location: prepared:Cage2a_1.fastq
              hashes:
                - {hash_function: SHA-256, hash_value: 738641d5e6c5d8cf6e8e86aa8d580c323831b221b47608b4c0311a7f321bdf56}
            - class: File
              identifier: reverse
              location: prepared:Cage2a_2.fastq
              hashes:
                - {hash_function: SHA-256, hash_value: d7bf2a5f76bf4fa61747719ea88622c58710321c6985b6859bb59203c0c9e83c}
        - class: Collection
          collection_type: paired
          identifier: Cage2b
          elements:
            - class: File
              identifier: forward
              location: prepared:Cage2b_1.fastq
              hashes:
                - {hash_function: SHA-256, hash_value: a9f1b904d9d2192ce9a3a628b0d5462d8ed3afaf84a597fcb060d7a526e46027}
            - class: File
              identifier: reverse
              location: prepared:Cage2b_2.fastq
              hashes:
                - {hash_function: SHA-256, hash_value: 6486d759cc2bbd8055cb1981e44762bc61472bc0c0a98f40529202e929191db6}
    Read length forward read: 240
    Read length reverse read: 160
    Pool samples: 'FALSE'
    Cached reference database: none
  outputs:
    asv_abundance:
      origin: >-
        the two sequences are a taxon and a strain of the simulation. The number of rows is recorded from a run, which
        finds all 24 taxa and 4 of the strains, and keeps 2 chimeras
      asserts:
        - has_line: {line: "sequence\tCage1a\tCage1b\tCage2a\tCage2b"}
        - has_n_lines: {n: 31}
        - has_line_matching: {expression: '[ACGT]{250,256}(\t\d+){4}', n: 30}
        - has_text:
            text: "TACGGAGGGGGCTAGCGTTGTTCGGAATTACTGGGCGTCAAGCGCGCGTAGGCGGATCTTGAAGTCAGAGGTGAAATCCTGGAGCTCAACTCCAGAACTG\
              CCTTTGATACTGGAGATCTTGAGTCCGGAAGAGGTTAGTGGAATTCCCAGTGTAGAGGTGAAATTCGTAGATATTGGGAAGAACACCAGTGGCGAAGGCG\
              GCTAACTGGTCCGGTTCTGACGCTCAGGTGCGAAAGCGTGGGGAGCAAACAGG\t"
        - has_text:
            text: "TACGGAGGGGGCTAGCGTTGTTCGGAATTACTGGGCGTAAAGCGCACGTAGGCGGCTTTGTAAGTTAGAGGTGAAAGCCCGGAGCTCAACTCCGGAACTG\
              CCTTTACGACTGCATCGCTTGAATCATGGAGAGGTTAGTGGAATTCCGAGTGTAGAGGTGGAATTCGTAGATGTTCGGAAGAACACCAGTGGCCAAGGCG\
              AGTAACTGGACATGTATTCACGCTGAGGTGCGAAAGCGTGGGGAGCAAACAGG\t"
    Counts:
      origin: derived from the input, by counting the pairs with at most 2 expected errors in each cut mate
      asserts:
        - has_n_columns: {n: 8}
        - has_text: {text: "Cage1a\t1500\t1436\t"}
        - has_text: {text: "Cage1b\t1100\t1033\t"}
        - has_text: {text: "Cage2a\t1300\t1220\t"}
        - has_text: {text: "Cage2b\t900\t852\t"}

- name: dada2-examples
  data: substitute
  doc: >-
    Real reads: the two samples of 1,500 pairs that come with DADA2 (Callahan et al., Nat Methods 13, 581, 2016;
    LGPL-2), and its example of a reference for taxonomy. They are public and have few variants, so rank agents on
    `simulated`.
  job:
    Paired input data:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          collection_type: paired
          identifier: sam1
          elements:
            - class: File
              identifier: forward
              location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/sam1F.fastq.gz
            - class: File
              identifier: reverse
              location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/sam1R.fastq.gz
        - class: Collection
          collection_type: paired
          identifier: sam2
          elements:
            - class: File
              identifier: forward
              location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/sam2F.fastq.gz
            - class: File
              identifier: reverse
              location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/sam2R.fastq.gz
    Read length forward read: 240
    Read length reverse read: 160
    Pool samples: 'FALSE'
    Cached reference database: example_train_set
    taxonomy_reference:
      class: File
      location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/example_train_set.fa.gz
  outputs:
    asv_abundance:
      origin: recorded from a run
      asserts:
        - has_line: {line: "sequence\tsam1\tsam2"}
        - has_n_lines: {n: 9}
        - has_line_matching: {expression: 'TACGGAGGATCCGAGCGTTA[ACGT]+\t385\t384'}
    Sequence Table:
      origin: recorded from a run, in the layout of the workflow's table
      asserts:
        - has_line: {line: "\tsam1\tsam2"}
        - has_n_lines: {n: 9}
        - has_text: {text: "\t385\t384"}
    Taxonomy:
      origin: recorded from a run, in the layout of the workflow's table
      asserts:
        - has_n_columns: {n: 7}
        - has_n_lines: {n: 9}
        - has_text: {text: Bacteroidetes}

- name: upstream
  data: upstream
  doc: >-
    The workflow's test, on five samples. Galaxy takes SILVA 132 from its data tables; here it is an input, for which no
    checksum is known. The workflow pins a later DADA2 than Debian's, and the case has not been run.
  resources: {threads: 2, memory: 8G}
  job:
    Paired input data:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          collection_type: paired
          identifier: F3D0
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/800651/files/F3D0_R1.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: e031c5f2942d995970471f112a52093918cb7fec}
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/800651/files/F3D0_R2.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: af06e2cfbe8bd6415023dd8aa49cc8c44541ec0c}
        - class: Collection
          collection_type: paired
          identifier: F3D5
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/800651/files/F3D5_R1.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: 7000705a3f5610ffcb01c79d936779a48c35851f}
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/800651/files/F3D5_R2.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: 3233317bde4fd33c640d28d3982afb8f32065b61}
        - class: Collection
          collection_type: paired
          identifier: F3D145
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/800651/files/F3D145_R1.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: 752770a64e7998b6b7eddbe73bdfd44f1029d045}
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/800651/files/F3D145_R2.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: 5007557c8f03c5ee7952293b9f39d7eabb538e01}
        - class: Collection
          collection_type: paired
          identifier: F3D150
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/800651/files/F3D150_R1.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: 43e9efbe227ef441e197e68213a3cc05cb7d30e2}
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/800651/files/F3D150_R2.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: dde2d7b349bd24d298f5f21bf1103ad3cf4e0a2e}
        - class: Collection
          collection_type: paired
          identifier: Mock
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/800651/files/Mock_R1.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: 664cb4f1feffc1b71a8871bc8d08cb25a488b717}
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/800651/files/Mock_R2.fastq
              hashes:
                - {hash_function: SHA-1, hash_value: 5d6e794e37b308a3562dbd93929ea54a561abd0a}
    Read length forward read: 240
    Read length reverse read: 160
    Pool samples: 'FALSE'
    Cached reference database: silva_132
    taxonomy_reference:
      class: File
      location: https://zenodo.org/records/1172783/files/silva_nr_v132_train_set.fa.gz
  outputs:
    Sequence Table:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/amplicon/dada2/test-data/Sequence%20Table.dada2_sequencetable
      hashes:
        - {hash_function: SHA-256, hash_value: 4c4a7b01dd800d5ef180e26d8572105fe7da24152146fc24983c661c6e14a06d}
      asserts:
        - has_n_columns: {n: 6}
        - has_n_lines: {n: 171}
    Counts:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/amplicon/dada2/test-data/Counts.tabular
      hashes:
        - {hash_function: SHA-256, hash_value: 72db16cdfdbff9c87e90822f06e3c19accb0e2d370267f753a3ce8b35c75b865}
      asserts:
        - has_n_columns: {n: 8}
        - has_n_lines: {n: 6}
    Taxonomy:
      ftype: tabular  # upstream also has `sorted`, a key that Planemo does not know
      asserts:
        - has_text: {text: Firmicutes, n: 131}
        - has_n_columns: {n: 7}
        - has_n_lines: {n: 171}
