- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. Upstream puts each `has_text` outside `asserts`, where Planemo ignores it; here they are
    checked.
  job:
    reference_genome.fasta:
      class: File
      location: https://zenodo.org/records/15756328/files/reference_genome.fasta
      filetype: fasta
    illumina_reads_1.fastq:
      class: File
      location: https://zenodo.org/records/15756328/files/illumina_reads_1.fastq
      filetype: fastqsanger
    illumina_reads_2.fastq:
      class: File
      location: https://zenodo.org/records/15756328/files/illumina_reads_2.fastq
      filetype: fastqsanger
    nanopore_reads.fastq:
      class: File
      location: https://zenodo.org/records/15756328/files/nanopore_reads.fastq
      filetype: fastq
  outputs:
    busco_sum_ref:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/test-data/busco_sum_ref.txt
      asserts:
        - has_text: {text: "Assembly Statistics:"}
    report_html_raw_assembly:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/test-data/report_html_raw_assembly.html
    busco_sum_raw_assembly:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/test-data/busco_sum_raw_assembly.txt
      asserts:
        - has_text: {text: "Assembly Statistics:"}
    report_html_unicy_assembly:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/test-data/report_html_unicy_assembly.html
    busco_sum_unicy_assembly:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/test-data/busco_sum_unicy_assembly.txt
      asserts:
        - has_text: {text: "Assembly Statistics:"}
    report_html_polish_assembly:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/test-data/report_html_polish_assembly.html
    busco_sum_polish_assembly:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/hybrid_denovo_assembly/workflows/test-data/busco_sum_polish_assembly.txt
      asserts:
        - has_text: {text: "Assembly Statistics:"}
