- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test: raw MiSeq reads of run DRR187559. No checksum is known for them.
  job:
    Input Paired End Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: DRR187559
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/10669812/files/DRR187559_1.fastqsanger.bz2
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/10669812/files/DRR187559_2.fastqsanger.bz2
  outputs:
    fastp_json:
      element_tests:
        DRR187559:
          asserts:
            - has_text: {text: "903564"}
    shovill_log:
      element_tests:
        DRR187559:
          asserts:
            - has_text: {text: "Final assembly graph"}
    bandage_info_output:
      element_tests:
        DRR187559:
          asserts:
            - has_n_lines: {n: 19}
    quast_output:
      element_tests:
        DRR187559:
          asserts:
            - has_text: {text: "# contigs"}
