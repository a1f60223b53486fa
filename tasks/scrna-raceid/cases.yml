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

- name: intestine
  data: substitute
  doc: >-
    432 cells of the mouse intestine (Grün et al., Cell Stem Cell 19, 266, 2016), as RaceID ships them. Upstream's input
    has the same name, intestinalData, but the two have not been compared.
  resources: {threads: 1}
  job:
    r_database:
      class: Collection
      collection_type: list
      elements:
        - {class: File, identifier: objects, location: "package:r-raceid/lib/R/library/RaceID/data/Rdata.rdb"}
        - {class: File, identifier: index, location: "package:r-raceid/lib/R/library/RaceID/data/Rdata.rdx"}
    data_note: The counts are the sparse matrix intestinalData in r_database, a lazy-load database of R.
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
