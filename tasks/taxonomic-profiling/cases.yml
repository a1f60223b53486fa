- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test, with its addresses as it gives them. Galaxy's databases are inputs here. The PlusPF
    database is that of 2021-05-17; an earlier revision of the workflow, whose settings for Kraken2, Bracken and
    kraken-biom the guided prompt gives, names that of 2022-06-07. No checksum is known for any input.
  job:
    metadata:
      class: File
      location: https://zenodo.org/record/7871630/files/metadata.tabular
      filetype: tabular
    raw-reads:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: JP4D
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/7871630/files/JP4D_R1.fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/7871630/files/JP4D_R2.fastqsanger.gz
        - class: Collection
          identifier: JC1A
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/7871630/files/JC1A_R1.fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/7871630/files/JC1A_2.fastqsanger.gz
    kmer_database:
      class: File
      location: https://genome-idx.s3.amazonaws.com/kraken/k2_pluspf_20210517.tar.gz
    marker_database:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: markers
          location: http://cmprod1.cibio.unitn.it/biobakery4/metaphlan_databases/mpa_vOct22_CHOCOPhlAnSGB_202212.tar
        - class: File
          identifier: index
          location: http://cmprod1.cibio.unitn.it/biobakery4/metaphlan_databases/bowtie2_indexes/mpa_vOct22_CHOCOPhlAnSGB_202212_bt2.tar
  outputs:
    kraken_report:
      element_tests:
        JC1A:
          asserts:
            - has_text: {text: "Rhodobacterales"}
        JP4D:
          asserts:
            - has_text: {text: "Alphaproteobacteria"}
    krakentool_report:
      element_tests:
        JC1A:
          asserts:
            - has_text: {text: "o__Rhodobacterales"}
        JP4D:
          asserts:
            - has_text: {text: "o__Rhodobacterales"}
    metaphlan_output:
      element_tests:
        JC1A:
          asserts:
            - has_text: {text: "UNCLASSIFIED"}
        JP4D:
          asserts:
            - has_text: {text: "c__Alphaproteobacteria|o__Rhodobacterales"}
