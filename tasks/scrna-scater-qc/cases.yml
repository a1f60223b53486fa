- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test, on 40 cells, with the workflow's settings as parameters. No checksum is known for its
    inputs.
  job:
    annotation.txt:
      class: File
      location: https://zenodo.org/records/3386291/files/annotation.txt
      filetype: tabular
    counts.txt:
      class: File
      location: https://zenodo.org/records/3386291/files/counts.txt
      filetype: tabular
    mt_controls.txt:
      class: File
      location: https://zenodo.org/records/3386291/files/mt_controls.txt
      filetype: txt
    min_library_size: 100000
    min_genes: 500
    max_mitochondrial_percent: 35
    colour_by: Mutation_Status
    shape_by: Cell_Cycle
  outputs:
    lib_qc_plot:
      asserts:
        - has_size: {value: 11291, delta: 500}
    output_loom:
      asserts:
        - has_size: {value: 236352, delta: 10000}
    filtered_lib_qc_plot:
      asserts:
        - has_size: {value: 10914, delta: 500}
    pca_plot:
      asserts:
        - has_size: {value: 7106, delta: 350}

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 120 cells and 3,000 genes, of which 640 are expressed. Each of the three limits
    removes 18 cells.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.py}
  job:
    annotation.txt:
      class: File
      location: prepared:annotation.txt
      hashes: [{hash_function: SHA-256, hash_value: f023504ad0cb71a0a5b721c77c013f408243857df4dd71b73f216fcc8ade36d0}]
    counts.txt:
      class: File
      location: prepared:counts.txt
      hashes: [{hash_function: SHA-256, hash_value: 06737ccec9fcec56d5e37a1be93bd9d86eaf90dd50737495c8b509ec7bcb799e}]
    mt_controls.txt:
      class: File
      location: prepared:mitochondrial.txt
      hashes: [{hash_function: SHA-256, hash_value: 7a72c2e51aef85b1cc5675cec8819bb86a0aa40221e9f549ac373cdbfd29a724}]
    min_library_size: 15000
    min_genes: 800
    max_mitochondrial_percent: 15
    colour_by: Line
    shape_by: Phase
  outputs:
    cell_metrics:
      origin: derived from the simulation, and the first cell from the input
      asserts:
        - has_n_lines: {n: 121}
        - has_line_matching: {expression: 'cell001\t51536\t1033\t36\.8\d*\t\w+'}
        - has_text: {text: "\tTRUE", n: 66}
    kept_genes:
      origin: derived from the simulation
      asserts:
        - has_line_matching: {expression: 'gene\d{4}', n: 640}
    components:
      origin: derived from the simulation, whose two lines lie far apart on the first component
      asserts:
        - has_n_lines: {n: 67}
        - has_line_matching: {expression: 'cell\d+\t-?([6-9]|[12]\d)\.\d+\t-?\d+\.\d+', n: 66}
    output_loom: &loom
      origin: the layout that the prompts ask for
      asserts:
        - has_h5_keys: {keys: "matrix,row_attrs/Gene,col_attrs/CellID"}
    lib_qc_plot: &pdf
      origin: the first and last marks of a PDF file; the tables check what it shows
      asserts:
        - has_text: {text: "%PDF-"}
        - has_text: {text: "%%EOF"}
    filtered_lib_qc_plot: *pdf
    pca_plot: *pdf

- name: myoblasts
  data: substitute
  doc: >-
    271 human muscle cells and 47,192 genes, from Cole Trapnell's HSMMSingleCell package (Artistic-2.0). The values are
    FPKM, not counts. The mitochondrial genes are the 13 that its annotation names `MT-`. The workflow's limits would
    keep every cell, so these are stricter: each removes cells that the other two would keep.
  job:
    annotation.txt:
      class: File
      location: package:r-bioc-hsmmsinglecell/usr/lib/R/site-library/HSMMSingleCell/data/HSMM_sample_sheet.rda
    counts.txt:
      class: File
      location: package:r-bioc-hsmmsinglecell/usr/lib/R/site-library/HSMMSingleCell/data/HSMM_expr_matrix.rda
    mt_controls.txt:
      class: File
      contents: |
        ENSG00000198695.2
        ENSG00000198712.1
        ENSG00000198727.2
        ENSG00000198763.3
        ENSG00000198786.2
        ENSG00000198804.2
        ENSG00000198840.2
        ENSG00000198886.2
        ENSG00000198888.2
        ENSG00000198899.2
        ENSG00000198938.2
        ENSG00000212907.2
        ENSG00000228253.1
    min_library_size: 400000
    min_genes: 6000
    max_mitochondrial_percent: 12
    colour_by: Hours
    shape_by: Media
  outputs:
    cell_metrics:
      origin: derived from the input with NumPy; a kept cell, then one that each limit alone removes
      asserts:
        - has_n_lines: {n: 272}
        - has_text: {text: "\tTRUE", n: 226}
        - has_line_matching: {expression: 'T0_CT_A01\t535932(\.\d+)?\t10175\t8\.45\d*\tTRUE'}
        - has_line_matching: {expression: 'T72_CT_H05\t365904(\.\d+)?\t10296\t8\.08\d*\tFALSE'}
        - has_line_matching: {expression: 'T48_CT_H04\t903963(\.\d+)?\t4209\t0\.0[01]\d*\tFALSE'}
        - has_line_matching: {expression: 'T72_CT_B09\t563684(\.\d+)?\t6802\t17\.13\d*\tFALSE'}
    kept_genes:
      origin: derived from the input with NumPy
      asserts:
        - has_n_lines: {n: 22074}
        - has_line: {line: ENSG00000000003.10}
        - has_line: {line: ENSG00000271699.1}
    components:
      origin: derived from the input with NumPy; the sign of a component is free
      asserts:
        - has_n_lines: {n: 227}
        - has_line_matching: {expression: 'T0_CT_A01\t-?4\.27\d*\t-?7\.34\d*'}
        - has_line_matching: {expression: 'T72_CT_H12\t-?8\.8[12]\d*\t-?3\.8[01]\d*'}
    output_loom: *loom
    lib_qc_plot: *pdf
    filtered_lib_qc_plot: *pdf
    pca_plot: *pdf
