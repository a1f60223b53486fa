- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. Upstream repeats the key `has_text`, of which Planemo keeps the last; here all are checked.
  job:
    Nanopore raw reads:
      class: File
      location: https://zenodo.org/record/10669812/files/DRR187559_2.fastqsanger.bz2
      filetype: fastqsanger.bz2
    Input Paired End Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          type: paired
          identifier: DRR187559
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/10669812/files/DRR187559_1.fastqsanger.bz2
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/10669812/files/DRR187559_2.fastqsanger.bz2
  outputs:
    nanoplot_before_filtering:
      asserts:
        - has_text: {text: "number_of_reads"}
        - has_text: {text: "91288"}
        - has_n_lines: {n: 24}
    nanoplot_after_filtering:
      asserts:
        - has_text: {text: "number_of_reads"}
        - has_n_lines: {n: 24}
    flye_assembly_info:
      asserts:
        - has_text: {text: "contig_1"}
        - has_n_lines: {n: 2}
    quast_report_before_polishing:
      asserts:
        - has_text: {text: "Flye"}
    quast_report_after_polishing:
      asserts:
        - has_text: {text: "Flye"}
        - has_text: {text: "Polypolish"}
