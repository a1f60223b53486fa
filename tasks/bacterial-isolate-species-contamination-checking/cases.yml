- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test: trimmed MiSeq reads of Staphylococcus aureus, run DRR187559. Galaxy's PlusPF database and
    NCBI taxonomy are inputs here. The workflow names the taxonomy of 2020-12-03, and gives Bracken the k-mer
    distribution of another database, SILVA 138. No checksum is known for any input.
  job:
    Input Paired End Reads Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: DRR187559_after_fastp
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/10572227/files/DRR187559_after_fastp_1.fastq.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/10572227/files/DRR187559_after_fastp_2.fastq.gz
    kmer_database:
      class: File
      location: https://genome-idx.s3.amazonaws.com/kraken/k2_pluspf_20210517.tar.gz
    taxonomy:
      class: File
      location: https://ftp.ncbi.nlm.nih.gov/pub/taxonomy/taxdump_archive/taxdmp_2024-06-01.zip
  outputs:
    recentrifuge_data_tabular:
      asserts:
        - has_text: {text: "strain"}
    recentrifuge_stats_tabular:
      asserts:
        - has_text: {text: "Seqs. class."}
    bracken_report_tsv:
      element_tests:
        DRR187559_after_fastp:
          asserts:
            - has_text: {text: "Staphylococcus aureus"}
    kraken_report_tabular:
      element_tests:
        DRR187559_after_fastp:
          asserts:
            - has_text: {text: "Staphylococcus aureus"}
    kraken_report_reads:
      element_tests:
        DRR187559_after_fastp:
          asserts:
            - has_text: {text: "DRR187559.1"}
