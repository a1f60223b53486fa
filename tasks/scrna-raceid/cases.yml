- name: tutorial
  data: substitute
  doc: Upstream's input, with its assertions put into a form that is read.
  job:
    Tabular Matrix:
      class: File
      location: https://zenodo.org/record/1511582/files/intestinalData.tsv
      filetype: tabular
  outputs:
    outdiffgenes (Step 8):
      origin: published
      asserts:
        - has_n_lines: {n: 11}
        - has_text: {text: Chmp1a}
        - has_text: {text: Dgat1}
    outpdf (Step 9):
      origin: published
      asserts:
        - has_size: {value: 1573003, delta: 31460}

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.R: 154 cells of seven types on a tree, six of them rare, and 14 with few transcripts.
    Agents get this case, because the intestine's clusters depend on the method, and its results are published.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.R}
  job:
    Tabular Matrix:
      class: File
      location: prepared:simulated.tsv
      hashes: [{hash_function: SHA-256, hash_value: d268a9cac7ecc34c40243ec155bdcc201a2326b43e09aeeeb679a7613152b0bd}]
    types: 7
    genes: Sg1,Sg2,Sg3
  outputs:
    assignments:
      origin: derived from the simulation; the sizes of the types, less their rare cells
      asserts:
        - has_n_lines: {n: 155}
        - has_line_matching: {expression: 'cell\d+\t1\t1\tFALSE', n: 23}
        - has_line_matching: {expression: 'cell\d+\t2\t2\tFALSE', n: 22}
        - has_line_matching: {expression: 'cell\d+\t3\t3\tFALSE', n: 24}
        - has_line_matching: {expression: 'cell\d+\t4\t4\tFALSE', n: 22}
        - has_line_matching: {expression: 'cell\d+\t5\t5\tFALSE', n: 21}
        - has_line_matching: {expression: 'cell\d+\t6\t6\tFALSE', n: 20}
        - has_line_matching: {expression: 'cell\d+\t7\t7\tFALSE', n: 16}
    rare_cells:
      origin: derived from the simulation
      asserts:
        - has_text_matching: {expression: '\A(cell(63|111|133|140|159|167)\n){6}\Z'}
    cluster_markers:
      origin: derived from the simulation; the strong markers of the last type
      asserts:
        - has_n_lines: {n: 176}
        - has_line_matching: {expression: '7\tSg(29|141|145|252|287|304|545|557|614|620)\t.*', n: 10}
    outdiffgenes (Step 8):
      origin: derived from the simulation; the strong markers of the first type
      asserts:
        - has_line_matching: {expression: 'Sg(129|187|270|277|299|307|471|509|597|679)\t.*', n: 10}
    links:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {n: 7}
        - has_line_matching: {expression: '(1\t3|3\t5|2\t5|2\t7|3\t4|4\t6)', n: 6}
    outpdf (Step 9):
      origin: derived from the prompt
      asserts:
        - has_text: {text: "%PDF"}

- name: intestine
  data: substitute
  doc: >-
    432 cells of the mouse intestine (Grün et al., Cell Stem Cell 19, 266, 2016), as RaceID ships them. Upstream's input
    has the same name, intestinalData, but the two have not been compared.
  resources: {threads: 1}
  prepare: {script: test-data/intestine.R}
  job:
    Tabular Matrix:
      class: File
      location: prepared:intestine.tsv
      hashes: [{hash_function: SHA-256, hash_value: 42bae80dce89e9900993a65578096c42a5418765dc84d04019288bce16cdfaa4}]
  outputs:
    outdiffgenes (Step 8):
      origin: published
      asserts:
        - has_n_lines: {n: 11}
        - has_text: {text: Chmp1a}
        - has_text: {text: Dgat1}
    outpdf (Step 9):
      origin: published
      asserts:
        - has_size: {value: 1573003, delta: 31460}
  added_outputs:
    outdiffgenes (Step 8):
      origin: recorded from a run
      asserts:
        - has_line_matching: {expression: 'Chmp1a\t1\.35\d+'}
        - has_line_matching: {expression: 'Dgat1\t0\.99\d+'}
