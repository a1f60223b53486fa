- name: upstream
  data: upstream
  doc: The tutorial's own test, on 400,000 read pairs. Each output must equal a file that upstream recorded.
  job:
    GTF file:
      class: File
      location: https://zenodo.org/record/4574153/files/Mus_musculus.GRCm38.100.gtf.gff
      filetype: gtf
    Reference FASTA:
      class: File
      location: https://zenodo.org/record/4574153/files/Mus_musculus.GRCm38.cdna.all.fa.fasta
      filetype: fasta
    Read 1 - containing cell barcode & UMI:
      class: File
      location: https://zenodo.org/record/4574153/files/SLX-7632.TAAGGCGA.N701.s_1.r_1.fq-400k.fastq
      filetype: fastqsanger
    Read 2 - containing transcript:
      class: File
      location: https://zenodo.org/record/4574153/files/SLX-7632.TAAGGCGA.N701.s_1.r_2.fq-400k.fastq
      filetype: fastqsanger
  outputs:
    Map:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/single-cell/tutorials/scrna-case_alevin/workflows/test-data/Map.tsv
    quants_mat_mtx:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/single-cell/tutorials/scrna-case_alevin/workflows/test-data/quants_mat_mtx.mtx
    quants_mat_cols_txt:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/single-cell/tutorials/scrna-case_alevin/workflows/test-data/quants_mat_cols_txt.txt
    quants_mat_rows_txt:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/single-cell/tutorials/scrna-case_alevin/workflows/test-data/quants_mat_rows_txt.txt
    raw_cb_frequency_txt:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/single-cell/tutorials/scrna-case_alevin/workflows/test-data/raw_cb_frequency_txt.txt
    salmon_quant_log:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/8100e8291e203059cbcf2187ab056f694d9e23c1/topics/single-cell/tutorials/scrna-case_alevin/workflows/test-data/salmon_quant_log.txt
