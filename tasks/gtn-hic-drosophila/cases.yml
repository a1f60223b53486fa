- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. Galaxy takes the index of dm3 from its data tables; here it must be built from the genome.
  job:
    HiC_S2_1p_10min_lowU_R1.fastq.gz:
      class: File
      location: https://zenodo.org/records/16416373/files/HiC_S2_1p_10min_lowU_R1.fastq.gz
      filetype: fastqsanger.gz
    HiC_S2_1p_10min_lowU_R2.fastq.gz:
      class: File
      location: https://zenodo.org/records/16416373/files/HiC_S2_1p_10min_lowU_R2.fastq.gz
      filetype: fastqsanger.gz
    dm3_genome.fasta:
      class: File
      location: https://zenodo.org/records/16416373/files/dm3_genome.fasta
      filetype: fasta
    GM12878_25kb_cooler_coarsen.cool:
      class: File
      location: https://zenodo.org/records/16416373/files/GM12878_25kb_cooler_coarsen.cool
      filetype: cool
    corrected_contact_matrix_dm3_large.h5:
      class: File
      location: https://zenodo.org/records/16416373/files/corrected_contact_matrix_dm3_large.h5
      filetype: h5
    H3K36me3.bw:
      class: File
      location: https://zenodo.org/records/16416373/files/H3K36me3.bw
      filetype: bigwig
    H3K27me3.bw:
      class: File
      location: https://zenodo.org/records/16416373/files/H3K27me3.bw
      filetype: bigwig
    H4K16ac.bw:
      class: File
      location: https://zenodo.org/records/16416373/files/H4K16ac.bw
      filetype: bigwig
    dm3_genes.bed:
      class: File
      location: https://zenodo.org/records/16416373/files/dm3_genes.bed
      filetype: bed
  outputs:
    output_loops:
      asserts:
        - has_n_columns: {n: 7}
    domains:
      asserts:
        - has_n_columns: {n: 9}
  added_outputs:
    output_loops:
      origin: derived from the workflow, which looks for loops on chromosome 1 alone
      asserts:
        - has_line_matching: {expression: "1\t\\d+\t\\d+\t1\t\\d+\t\\d+\t\\S+"}
    domains:
      origin: derived from the workflow, which plots the domains of chr2L
      asserts:
        - has_line_matching: {expression: "chr2L\t\\d+\t\\d+\t.*"}
