- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 900 genes in 13,280 cells of four types, from eight individuals. A quarter of the
    genes change with the disease. One sum has 9 cells and one has 10, and `X` holds normalised values.
  prepare:
    script: test-data/simulate.py
  job:
    Source AnnData file:
      class: File
      location: prepared:cells.h5ad
      hashes:
        - {hash_function: SHA-256, hash_value: 0e5ded6c6b0619e9abd0bcf5aaf9a547044a95dbfcc007474ccbfad0d87b9dcb}
    "Pseudo-bulk: Fields to merge": null
    Group by column: cell_type
    Sample key column: individual
    Name Your Raw Counts Layer: counts
    Factor fields: disease,cell_type
    Gene symbol column: gene_symbol
    Formula: ~ 0 + disease + cell_type
  outputs:
    pseudobulk_counts:
      origin: derived from the input with NumPy alone, which leaves 512 genes and 28 sums
      asserts:
        - has_n_lines: {n: 513}
        - has_n_columns: {n: 29}
        - has_text: {text: "\tControl_4_classical_monocyte\t"}
        - not_has_text: {text: Control_1_classical_monocyte}
        - has_line:
            line: "SIM1\t552\t228\t615\t153\t181\t273\t77\t181\t446\t867\t739\t609\t32\t53\
              \t129\t106\t138\t21\t219\t81\t376\t111\t773\t352\t442\t413\t71\t79"
    differential_expression:
      origin: derived from the simulation, in which these two have log2 fold changes of 2 and -2
      asserts:
        - has_line: {line: "gene\tlog2_fold_change\tp_value\tfdr"}
        - has_n_lines: {n: 513}
        - has_line_matching: {expression: 'SIM1\t(1\.[5-9]|2\.[0-4])\d*\t[\d.]+e-\d+\t[\d.]+e-\d+'}
        - has_line_matching: {expression: 'SIM2\t-(1\.[5-9]|2\.[0-4])\d*\t[\d.]+e-\d+\t[\d.]+e-\d+'}
    method:
      origin: the reference's default method
      asserts:
        - has_json_property_with_text: {property: method, text: edger}

- name: covid
  data: substitute
  doc: >-
    The input of the workflow's test, blood cells in COVID-19 and in health. No checksum is known for it. The model also
    has the cell type, as the benchmark's does, so the test's statistics do not apply.
  job:
    Source AnnData file:
      class: File
      location: https://zenodo.org/records/13929549/files/Source%20AnnData%20file.h5ad
      filetype: h5ad
    "Pseudo-bulk: Fields to merge": null
    Group by column: cell_type
    Sample key column: individual
    Name Your Raw Counts Layer: counts
    Factor fields: disease,cell_type
    Gene symbol column: gene_symbol
    Formula: ~ 0 + disease + cell_type
  outputs:
    pseudobulk_counts:
      origin: published in the workflow's test, which writes the counts as `4.0`
      asserts:
        - has_n_columns: {n: 35}
        - has_text: {text: "ACAP2\t9\t18\t20\t68\t106\t122\t14\t259\t279\t184\t612\t293\t297\t46\t1\t0\t1\t12\t"}
        - has_text: {text: "ACER3\t4\t25\t21\t110\t82\t91\t22\t326\t297\t211\t1004\t574\t370\t108\t0\t0\t2\t2\t"}
    differential_expression:
      origin: published in the workflow's test
      asserts:
        - has_n_lines: {n: 1430, delta: 1}
