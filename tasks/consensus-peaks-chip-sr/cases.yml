- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: three small replicates at one locus of mouse chromosome 2. Galaxy takes the lengths of mm10
    from its own tables; here they are an input, from the package of bedtools. Upstream counts the peaks, and the added
    checks say where they are.
  job:
    n rmDup BAMSR:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: rep1
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/ChIP_SR_rep1.bam
        hashes: [{hash_function: SHA-256, hash_value: 4b8e9194587205df606a8c2abe19b7920e3756040522ad9d210f942d6639e8cd}]
        dbkey: mm10
      - class: File
        identifier: rep2
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/ChIP_SR_rep2.bam
        hashes: [{hash_function: SHA-256, hash_value: b6c955b9df4b7185378d9617261293e01b11cf91ae8035e0bb70b4143925299c}]
        dbkey: mm10
      - class: File
        identifier: rep3
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/ChIP_SR_rep3.bam
        hashes: [{hash_function: SHA-256, hash_value: 44db6ea570981268da5eb88bd2fed1f40abed47c4b18c3fd6f98ffc3cdbac361}]
        dbkey: mm10
    Minimum number of overlap: 2
    effective_genome_size: 1870000000
    bin_size: 50
    chromosome_lengths:
      class: File
      location: package:bedtools/usr/share/bedtools/genomes/mouse.mm10.genome
  outputs:
    individual_macs2_narrowPeaks:
      class: Collection
      element_tests:
        rep1:
          asserts:
            has_n_lines:
              n: 3
        rep2:
          asserts:
            has_n_lines:
              n: 3
        rep3:
          asserts:
            has_n_lines:
              n: 3
    average_bigwig:
      asserts:
        has_size:
          value: 1290
          delta: 100
    merged_macs2_narrowPeaks:
      asserts:
        has_n_lines:
          n: 4
    multiqc_output:
      asserts:
        has_text:
          text: "MACS2: Fragment Length"
    shared_narrowPeak:
      asserts:
        has_n_lines:
          n: 2
