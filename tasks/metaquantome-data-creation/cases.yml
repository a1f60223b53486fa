- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. It gives the design and the proteins under their file names; here they have the workflow's
    labels. No checksum is known for any input.
  job:
    Input_collection:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: T2_A1.mzml
          location: https://zenodo.org/record/4037137/files/T2_A1.mzml
          filetype: mzml
        - class: File
          identifier: T2_B1.mzml
          location: https://zenodo.org/record/4037137/files/T2_B1.mzml
          filetype: mzml
        - class: File
          identifier: T7A_1.mzml
          location: https://zenodo.org/record/4037137/files/T7A_1.mzml
          filetype: mzml
        - class: File
          identifier: T7B_1.mzml
          location: https://zenodo.org/record/4037137/files/T7B_1.mzml
          filetype: mzml
    Experiment_Design:
      class: File
      location: https://zenodo.org/record/4037137/files/ExperimentalDesign.tsv
      filetype: tabular
    FASTA_db:
      class: File
      location: https://zenodo.org/record/4037137/files/ProteinDB_cRAP.fasta
      filetype: fasta
  outputs:
    go_cc:
      asserts:
        - has_text: {text: "IVLQGNDIESAVAETDPQTQYGIVR"}
    go_mf:
      asserts:
        - has_text: {text: "SGLPLRDTDCVSCGQCVTACPCAALDYR"}
    go_bp:
      asserts:
        - has_text: {text: "EANYNVSIGVAK"}
    go_ec:
      asserts:
        - has_text: {text: "FLNEDPWER"}
    regex:
      asserts:
        - has_text: {text: "ADIVVVGSLNMDITVR"}
