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
    output_loom:
      origin: the layout that the prompts ask for
      asserts:
        - has_h5_keys: {keys: "matrix,row_attrs/Gene,col_attrs/CellID"}
    lib_qc_plot:
      origin: the first and last marks of a PDF file; the tables check what it shows
      asserts:
        - has_text: {text: "%PDF-"}
        - has_text: {text: "%%EOF"}
    filtered_lib_qc_plot:
      origin: the first and last marks of a PDF file; the tables check what it shows
      asserts:
        - has_text: {text: "%PDF-"}
        - has_text: {text: "%%EOF"}
    pca_plot:
      origin: the first and last marks of a PDF file; the tables check what it shows
      asserts:
        - has_text: {text: "%PDF-"}
        - has_text: {text: "%%EOF"}
