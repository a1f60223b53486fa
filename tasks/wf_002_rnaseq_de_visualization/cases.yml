- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.R: 2,000 genes in two samples of each condition, of unequal depth. A quarter of the
    genes change, more of them up than down.
  prepare:
    script: test-data/simulate.R
  job:
    Counts from changed condition:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: changed_1
          location: prepared:changed_1.tabular
          hashes:
            - {hash_function: SHA-256, hash_value: acb056ec09229efa195fdb5733e18de986c9792c9ea33756fcc5f477ed3db437}
        - class: File
          identifier: changed_2
          location: prepared:changed_2.tabular
          hashes:
            - {hash_function: SHA-256, hash_value: ac76f4ff75ef5bc47cc58283361bae7e8dfd579180ac0a1ff59a3841ed6e65e4}
    Counts from reference condition:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: reference_1
          location: prepared:reference_1.tabular
          hashes:
            - {hash_function: SHA-256, hash_value: 81e3b79901172b212499ff892ae30358058e15af5cab778dc81b293e2ecbec1d}
        - class: File
          identifier: reference_2
          location: prepared:reference_2.tabular
          hashes:
            - {hash_function: SHA-256, hash_value: 03188cdbc68615aacdfc98fe1af41f8c34a9b946d630572ffa555b1206bf49e2}
    Gene Annotaton:
      class: File
      location: prepared:genes.gtf
      hashes:
        - {hash_function: SHA-256, hash_value: 78b4722d7910668dc74deaa2d5c2a9ff7a6bc52fa23daef638e90f891931b72f}
    Count files have header: true
    Adjusted p-value threshold: 0.05
    log2 fold change threshold: 1.0
  outputs:
    differential_expression:
      origin: >-
        derived from the input, in which awk finds 1,510 genes to keep, and from the simulation, in which the first two
        have log2 fold changes of 3 and -3
      asserts:
        - has_line: {line: "gene_id\tlog2_fold_change\tp_value\tfdr"}
        - has_n_lines: {n: 1511}
        - has_line_matching: {expression: 'G0001\t(2\.[4-9]|3\.[0-5])\d*\t[\d.]+e-\d+\t[\d.]+e-\d+'}
        - has_line_matching: {expression: 'G0002\t-(2\.[4-9]|3\.[0-5])\d*\t[\d.]+e-\d+\t[\d.]+e-\d+'}
        - not_has_text: {text: "\tNA"}
    method:
      origin: the reference's default method
      asserts:
        - has_json_property_with_text: {property: method, text: deseq2}
    Volcano Plot of DE genes: &pdf
      origin: the first and last marks of a PDF file
      asserts:
        - has_text: {text: "%PDF-"}
        - has_text: {text: "%%EOF"}
    Heatmap of log transformed normalized counts: *pdf
    Heatmap of Z-scores: *pdf

- name: yeast
  data: substitute
  doc: >-
    The inputs of the workflow's test: four samples of yeast. No checksum is known for them. Upstream normalises
    all genes, and this task filters first, so its figures are checked only roughly.
  job:
    Counts from changed condition:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: SRR5085169
          location: https://zenodo.org/records/14056162/files/SRR5085169.tabular
        - class: File
          identifier: SRR5085170
          location: https://zenodo.org/records/14056162/files/SRR5085170.tabular
    Counts from reference condition:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: SRR5085167
          location: https://zenodo.org/records/14056162/files/SRR5085167.tabular
        - class: File
          identifier: SRR5085168
          location: https://zenodo.org/records/14056162/files/SRR5085168.tabular
    Gene Annotaton:
      class: File
      location: https://zenodo.org/records/14056162/files/Saccharomyces_cerevisiae.R64-1-1.113.gtf
      filetype: gtf
    Count files have header: true
    Adjusted p-value threshold: 0.1
    log2 fold change threshold: 0.5
  outputs:
    differential_expression:
      origin: >-
        derived from the normalised counts in the workflow's test, whose log2 ratios are -1.95 for YML123C and -0.59 for
        YKL081W
      asserts:
        - has_line_matching: {expression: 'YML123C\t-(1\.[89]|2\.0)\d*\t.*'}
        - has_line_matching: {expression: 'YKL081W\t-0\.[4-6]\d*\t.*'}
