- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: two samples and twenty peaks on one chromosome. Galaxy uses mm39 only to order the
    chromosomes, so its lengths are not needed. Upstream accepts any matrix of up to 10 kB, and the added checks do not.
  job:
    Collection of peak files:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: peak2
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/test-data/peak2.bed
        hashes: [{hash_function: SHA-256, hash_value: 70f0a3a18a96a3748f227a5957f57fe48b79eeae6ad813f5519ea67af7223bdc}]
      - class: File
        identifier: peak1
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/test-data/peak1.bed
        hashes: [{hash_function: SHA-256, hash_value: 9fecf8e352950bdba83004999572fea36f37fab1b1d6fdcda43a0c161dba2147}]
    BAM or CRAM files:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: sample2
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/test-data/sample2.bam
        hashes: [{hash_function: SHA-256, hash_value: 0acbbb4f756fbe9e8bd534b38edc25270b1045419d86c8aa4e88b29ef24a05e1}]
      - class: File
        identifier: sample1
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/test-data/sample1.bam
        hashes: [{hash_function: SHA-256, hash_value: dd5a86ade41a9d8f4081bba3e6a18a1059d74ccadf5ec68085f2946caac574c1}]
    Reference genome: mm39
  outputs:
    Correlation plot:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/test-data/correlation%20plot.png
      hashes: [{hash_function: SHA-256, hash_value: 9ab99b40df0273949287242cde295db8b8472d129f5f43f73603e3d4bc54e2c4}]
    deepTools raw counts:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/test-data/deeptool%20raw%20counts.tabular
      hashes: [{hash_function: SHA-256, hash_value: 49f377a7a5e787016766a87cbff9fc633c884c53e65c9af65821a46adcb8071f}]
      sort: true
    deepTools coverage matrix:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/correlation-of-samples-on-peaks/test-data/deeptools%20coverage%20matrix.deeptools_coverage_matrix
      hashes: [{hash_function: SHA-256, hash_value: 7f49a6e7f95f549c12359c72b0d3c565c5c787fde96d14a97ac321778f06930a}]
      compare: sim_size
  added_outputs:
    deepTools coverage matrix:
      origin: published, as upstream's expected file, which holds 20 regions by 2 samples as doubles
      asserts:
        - has_archive_member: {path: matrix.npy, asserts: {has_size: {size: 448}}}
        - has_archive_member: {path: labels.npy}
    table of correlations:
      origin: derived from upstream's expected counts
      asserts:
        - has_n_lines: {n: 3}
        - has_line: {line: "sample1\tsample2\t0.7018"}
