- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test, on reads enriched for chromosome 10. Each output must equal a file that upstream recorded.
  job:
    Reference genome:
      class: File
      location: https://zenodo.org/records/13692977/files/hg19.chr10.fasta
    Genome annotation:
      class: File
      location: https://zenodo.org/records/13692977/files/gencode.v19.hg19.chr10.gtf
    RNA-seq data collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          type: paired
          identifier: ASP14_1
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/13692977/files/ASP14_1_chr10enriched_R1.fastq.gz
              filetype: fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/13692977/files/ASP14_1_chr10enriched_R2.fastq.gz
              filetype: fastqsanger.gz
        - class: Collection
          type: paired
          identifier: ASP14_2
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/13692977/files/ASP14_2_chr10enriched_R1.fastq.gz
              filetype: fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/13692977/files/ASP14_2_chr10enriched_R2.fastq.gz
              filetype: fastqsanger.gz
        - class: Collection
          type: paired
          identifier: ASP14_3
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/13692977/files/ASP14_3_chr10enriched_R1.fastq.gz
              filetype: fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/13692977/files/ASP14_3_chr10enriched_R2.fastq.gz
              filetype: fastqsanger.gz
        - class: Collection
          type: paired
          identifier: ASP14_doxycycline_1
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/13692977/files/ASP14_doxycycline_1_chr10enriched_R1.fastq.gz
              filetype: fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/13692977/files/ASP14_doxycycline_1_chr10enriched_R2.fastq.gz
              filetype: fastqsanger.gz
        - class: Collection
          type: paired
          identifier: ASP14_doxycycline_2
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/13692977/files/ASP14_doxycycline_2_chr10enriched_R1.fastq.gz
              filetype: fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/13692977/files/ASP14_doxycycline_2_chr10enriched_R2.fastq.gz
              filetype: fastqsanger.gz
        - class: Collection
          type: paired
          identifier: ASP14_doxycycline_3
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/13692977/files/ASP14_doxycycline_3_chr10enriched_R1.fastq.gz
              filetype: fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/13692977/files/ASP14_doxycycline_3_chr10enriched_R2.fastq.gz
              filetype: fastqsanger.gz
    CPAT header:
      class: File
      location: https://zenodo.org/records/13692977/files/CPAT_header.tab
    Pfam-A HMM Stockholm file:
      class: File
      location: https://ftp.ebi.ac.uk/pub/databases/Pfam/releases/Pfam37.0/Pfam-A.hmm.dat.gz
      filetype: stockholm
    Active sites dataset:
      class: File
      location: https://ftp.ebi.ac.uk/pub/databases/Pfam/releases/Pfam37.0/active_site.dat.gz
      filetype: txt
    Pfam-A HMM library:
      class: File
      location: https://ftp.ebi.ac.uk/pub/databases/Pfam/releases/Pfam37.0/Pfam-A.hmm.gz
      filetype: hmm3
  outputs:
    mostSwitching:
      file: https://raw.githubusercontent.com/galaxyproject/training-material/0ab7781e433b3935f218c9877cf8124d85e1968f/topics/transcriptomics/tutorials/differential-isoform-expression/workflows/test-data/switching_gene_isoforms.tabular
    consequencesSummary:
      file: https://raw.githubusercontent.com/galaxyproject/training-material/0ab7781e433b3935f218c9877cf8124d85e1968f/topics/transcriptomics/tutorials/differential-isoform-expression/workflows/test-data/consequences_summary.tabular
    consequencesEnrichment:
      file: https://raw.githubusercontent.com/galaxyproject/training-material/0ab7781e433b3935f218c9877cf8124d85e1968f/topics/transcriptomics/tutorials/differential-isoform-expression/workflows/test-data/consequences_enrichment.tabular
    splicingSummary:
      file: https://raw.githubusercontent.com/galaxyproject/training-material/0ab7781e433b3935f218c9877cf8124d85e1968f/topics/transcriptomics/tutorials/differential-isoform-expression/workflows/test-data/splicing_summary.tabular
    splicingEnrichment:
      file: https://raw.githubusercontent.com/galaxyproject/training-material/0ab7781e433b3935f218c9877cf8124d85e1968f/topics/transcriptomics/tutorials/differential-isoform-expression/workflows/test-data/splicing_enrichment.tabular
