- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test: GEO samples GSM1588704 to GSM1588707. No checksum is known for any input.
  job:
    R01C02_Red.idat:
      class: File
      location: https://zenodo.org/records/1251211/files/GSM1588704_8795207135_R01C02_Red.idat
      filetype: idat
    R02C02_Red.idat:
      class: File
      location: https://zenodo.org/records/1251211/files/GSM1588706_8795207135_R02C02_Red.idat
      filetype: idat
    R05C02_Red.idat:
      class: File
      location: https://zenodo.org/records/1251211/files/GSM1588705_8795207119_R05C02_Red.idat
      filetype: idat
    R06C02_Red.idat:
      class: File
      location: https://zenodo.org/records/1251211/files/GSM1588707_8795207119_R06C02_Red.idat
      filetype: idat
    R01C02_Green.idat:
      class: File
      location: https://zenodo.org/records/1251211/files/GSM1588704_8795207135_R01C02_Grn.idat
      filetype: idat
    R02C02_Green.idat:
      class: File
      location: https://zenodo.org/records/1251211/files/GSM1588706_8795207135_R02C02_Grn.idat
      filetype: idat
    R05C02_Green.idat:
      class: File
      location: https://zenodo.org/records/1251211/files/GSM1588705_8795207119_R05C02_Grn.idat
      filetype: idat
    R06C02_Green.idat:
      class: File
      location: https://zenodo.org/records/3074445/files/GSM1588707_8795207119_R06C02_Grn.idat
      filetype: idat
    phenotype Table txt file:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/epigenetics/tutorials/ewas-suite/workflows/test-data/phenotype%20Table%20txt%20file.tabular
      filetype: tabular
    UCSC Main on Human:
      class: File
      location: https://zenodo.org/records/3074445/files/UCSCMainonHuman.gtf
      filetype: gtf
  outputs:
    GO Enrichment Analysis of a Gene Set:
      asserts:
        - has_text: {text: "ADCY8"}
    Table of Translated Gene ID's:
      asserts:
        - has_text: {text: "ZCCHC3"}
    Differentially Methylated Positions:
      asserts:
        - has_n_columns: {n: 6}
