- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test, on six runs. It writes the two checks of `tabular_output` under one key, so Planemo makes
    only the second; both are here. No checksum is known for the inputs.
  job:
    QC controlled reads:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: ERR2231567
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/7818827/files/ERR2231567_1.fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/7818827/files/ERR2231567_2.fastqsanger.gz
        - class: Collection
          identifier: ERR2231568
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/7818827/files/ERR2231568_1.fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/7818827/files/ERR2231568_2.fastqsanger.gz
        - class: Collection
          identifier: ERR2231569
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/7818827/files/ERR2231569_1.fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/7818827/files/ERR2231569_2.fastqsanger.gz
        - class: Collection
          identifier: ERR2231570
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/7818827/files/ERR2231570_1.fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/7818827/files/ERR2231570_2.fastqsanger.gz
        - class: Collection
          identifier: ERR2231571
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/7818827/files/ERR2231571_1.fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/7818827/files/ERR2231571_2.fastqsanger.gz
        - class: Collection
          identifier: ERR2231572
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/7818827/files/ERR2231572_1.fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/7818827/files/ERR2231572_2.fastqsanger.gz
  outputs:
    tabular_output:
      asserts:
        - has_text: {text: "ERR2231567_2"}
        - has_text: {text: "220147"}
    report_html_meta:
      element_tests:
        ERR2231567:
          asserts:
            - has_text: {text: "24.959"}
        ERR2231568:
          asserts:
            - has_text: {text: "29.429"}
        ERR2231569:
          asserts:
            - has_text: {text: "22.611"}
        ERR2231570:
          asserts:
            - has_text: {text: "42.807"}
        ERR2231571:
          asserts:
            - has_text: {text: "56.341"}
        ERR2231572:
          asserts:
            - has_text: {text: "60.463"}
    output:
      element_tests:
        ERR2231567:
          asserts:
            - has_text: {text: "k91_119464"}
        ERR2231568:
          asserts:
            - has_text: {text: "k91_143746"}
        ERR2231569:
          asserts:
            - has_text: {text: "k91_0"}
        ERR2231570:
          asserts:
            - has_text: {text: "k91_88708"}
        ERR2231571:
          asserts:
            - has_text: {text: "k91_15445"}
        ERR2231572:
          asserts:
            - has_text: {text: "k91_107912"}
    mapping_stats:
      element_tests:
        ERR2231567:
          asserts:
            - has_text: {text: "67.28% overall alignment rate"}
        ERR2231568:
          asserts:
            - has_text: {text: "65.67% overall alignment rate"}
        ERR2231569:
          asserts:
            - has_text: {text: "70.18% overall alignment rate"}
        ERR2231570:
          asserts:
            - has_text: {text: "73.40% overall alignment rate"}
        ERR2231571:
          asserts:
            - has_text: {text: "73.65% overall alignment rate"}
        ERR2231572:
          asserts:
            - has_text: {text: "78.43% overall alignment rate"}
