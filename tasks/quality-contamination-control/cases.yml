- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test: raw MiSeq reads of Staphylococcus aureus, run DRR187559. Galaxy's PlusPF database and NCBI
    taxonomy are inputs here; the workflow names the taxonomy of 2024-06-05. No checksum is known for any input.
  job:
    Input Paired Reads:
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
    kmer_database:
      class: File
      location: https://genome-idx.s3.amazonaws.com/kraken/k2_pluspf_20210517.tar.gz
    taxonomy:
      class: File
      location: https://ftp.ncbi.nlm.nih.gov/pub/taxonomy/taxdump_archive/taxdmp_2024-06-01.zip
  outputs:
    fastp_json:
      element_tests:
        DRR187559:
          asserts:
            - has_text: {text: "903564"}
    kraken_report_tabular:
      element_tests:
        DRR187559:
          asserts:
            - has_text: {text: "Staphylococcus aureus"}
    kraken_report_reads:
      element_tests:
        DRR187559:
          asserts:
            - has_text: {text: "DRR187559.1"}
    bracken_report_tsv:
      element_tests:
        DRR187559:
          asserts:
            - has_text: {text: "Staphylococcus aureus"}
    recentrifuge_data_tabular:
      asserts:
        - has_text: {text: "class"}
    recentrifuge_stats_tabular:
      asserts:
        - has_text: {text: "Seqs. class."}
