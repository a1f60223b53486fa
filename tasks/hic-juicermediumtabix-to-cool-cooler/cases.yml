- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 50,000 pairs on three chromosomes, with some bins that are hardly seen or not at
    all. Upstream's 43 pairs are too few to give any bin a weight. It runs anywhere.
  prepare: {script: test-data/simulate.py}
  job:
    Juicer Medium Tabix with validPairs:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: embryo
        location: prepared:pairs.txt
        hashes: [{hash_function: SHA-256, hash_value: 5e89df3e30ac397339460bbb55bd6b0059fc9945756a40595d1c9c2dd0e32533}]
    genome name: simulated
    Bin size in bp: 200000
    Interactions to consider to calculate weights in normalization step: --cis-only
    chromosome sizes:
      class: File
      location: prepared:sizes.txt
      hashes: [{hash_function: SHA-256, hash_value: 960837e59d3b2a403e604a093c8355735a6fedb05731c5f965ac7d290a98f672}]
  outputs:
    matrix with raw values:
      origin: derived from the input, by counting its pairs and bins
      element_tests:
        embryo:
          asserts:
            - has_h5_attribute: {key: genome-assembly, value: simulated}
            - has_h5_attribute: {key: bin-size, value: "200000"}
            - has_h5_attribute: {key: nbins, value: "141"}
            - has_h5_attribute: {key: sum, value: "50000"}
            - has_h5_attribute: {key: nnz, value: "4816"}
            - has_h5_keys: {keys: "pixels/count"}
    matrix with iced values:
      origin: derived from the input, by counting its pairs and bins
      element_tests:
        embryo:
          asserts:
            - has_h5_attribute: {key: genome-assembly, value: simulated}
            - has_h5_attribute: {key: bin-size, value: "200000"}
            - has_h5_attribute: {key: nbins, value: "141"}
            - has_h5_attribute: {key: sum, value: "50000"}
            - has_h5_attribute: {key: nnz, value: "4816"}
            - has_h5_keys: {keys: "pixels/count,bins/weight"}
    table of contacts:
      origin: derived from the input, by counting its pairs
      asserts:
        - has_n_lines: {n: 4817}
        - has_line: {line: "embryo\tchr1\t0\tchr1\t200000\t53"}
        - has_line: {line: "embryo\tchr1\t0\tchr2\t0\t1"}
        - has_line: {line: "embryo\tchr3\t6400000\tchr3\t6400000\t86"}
    table of weights:
      origin: derived from the simulation, in which 8 of 141 bins are hardly seen or not at all
      asserts:
        - has_text: {text: "\tNA\n", n: 8}
        - has_line: {line: "embryo\tchr1\t5600000\tNA"}
        - has_text_matching: {expression: '\t0\.\d+\n', n: 133}

- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: 43 pairs on chromosome 2. Galaxy takes the lengths of hg19's sequences from its data
    tables; here they are an input, the list that bedtools ships. Upstream checks only the files' sizes; the added
    checks open them.
  job:
    Juicer Medium Tabix with validPairs:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: test_dataset
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/hic-hicup-cooler/test-data/valid_pairs_filtered_and_sorted.juicer_medium_tabix.gz
        filetype: juicer_medium_tabix.gz
        hashes: [{hash_function: SHA-1, hash_value: 16c634960b43d37ad104d20bc3ed435accc223a9}]
    genome name: hg19
    Bin size in bp: 1000000
    Interactions to consider to calculate weights in normalization step: --cis-only
    chromosome sizes:
      class: File
      location: package:bedtools/usr/share/bedtools/genomes/human.hg19.genome
  outputs:
    matrix with raw values:
      class: Collection
      element_tests:
        test_dataset:
          asserts:
            has_size:
              value: 42118
              delta: 4000
    matrix with iced values:
      class: Collection
      element_tests:
        test_dataset:
          asserts:
            has_size:
              value: 47830
              delta: 4000
  added_outputs:
    matrix with raw values:
      origin: derived from the input, by counting its pairs and bins
      element_tests:
        test_dataset:
          asserts:
            - has_h5_attribute: {key: genome-assembly, value: hg19}
            - has_h5_attribute: {key: bin-size, value: "1000000"}
            - has_h5_attribute: {key: nbins, value: "3212"}
            - has_h5_attribute: {key: sum, value: "43"}
            - has_h5_attribute: {key: nnz, value: "23"}
            - has_h5_keys: {keys: "pixels/count"}
    matrix with iced values:
      origin: derived from the input, by counting its pairs and bins
      element_tests:
        test_dataset:
          asserts:
            - has_h5_attribute: {key: genome-assembly, value: hg19}
            - has_h5_attribute: {key: bin-size, value: "1000000"}
            - has_h5_attribute: {key: nbins, value: "3212"}
            - has_h5_attribute: {key: sum, value: "43"}
            - has_h5_attribute: {key: nnz, value: "23"}
            - has_h5_keys: {keys: "pixels/count,bins/weight"}
