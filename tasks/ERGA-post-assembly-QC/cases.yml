- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. Upstream gives each assertion a bare value, which here has its `text` or `n`. It also puts
    a folder's name before the URLs of Merqury's plots, which is left out here.
  job:
    Metadata file:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/test-data/Metadata%20file.yaml
      filetype: yaml
    NCBI taxdump directory:
      class: File
      location: https://zenodo.org/record/7781236/files/new_taxdump.tar.gz
      filetype: gz
    Primary genome assembly file (fasta):
      class: File
      location: https://zenodo.org/record/7831298/files/assembly_sponge.fasta.gz
      filetype: fasta.gz
    DIAMOND database:
      class: File
      location: https://zenodo.org/record/7788734/files/Diamond_makedb.dmnd
      filetype: dmnd
    Long-read FASTQ files:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: dataset_01
          location: https://zenodo.org/record/7786773/files/hifi.fastq.gz
    Hi-C reverse:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: "0"
          location: https://zenodo.org/record/7786773/files/hiC_2.fastq.gz
    Hi-C forward:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: "0"
          location: https://zenodo.org/record/7786773/files/hiC_1.fastq.gz
    NCBI taxonomic ID: "121349"
    Ploidy for model to use: "2"
  outputs:
    log_plot (Step 36):
      location: https://zenodo.org/records/13639718/files/transformed_log_plot%20(Step%2036).png
    transformed_linear_plot (Step 36):
      location: https://zenodo.org/records/13639718/files/transformed_linear_plot%20(Step%2036).png
    transformed_log_plot (Step 36):
      location: https://zenodo.org/records/13639718/files/transformed_log_plot%20(Step%2036).png
    linear_plot (Step 36):
      location: https://zenodo.org/records/13639718/files/linear_plot%20(Step%2036).png
    stats (Step 13):
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/test-data/stats_Step_13_.tabular
      asserts:
        - has_n_lines: {n: 85}
        - has_text: {text: "117390217"}
    smudgeplot (Step 21):
      location: https://zenodo.org/records/13639718/files/smudgeplot%20(Step%2021).png
    smudgeplot_log (Step 21):
      location: https://zenodo.org/records/13639718/files/smudgeplot_log%20(Step%2021).png
    outfile (Step 23):
      location: https://zenodo.org/records/13639718/files/outfile%20(Step%2023).jpg
    Busco on input dataset(s) full table:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/test-data/Busco_on_input_dataset_s_full_table.tabular
      asserts:
        - has_text: {text: "ENA_OX359190_OX359190.1_chromosome_2"}
        - has_n_lines: {n: 261}
    Busco on input dataset(s) short summary:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/test-data/Busco_on_input_dataset_s_short_summary.txt
      asserts:
        - has_n_lines: {n: 31}
        - has_text: {text: "eukaryota_odb10"}
    output (Step 28):
      asserts:
        - has_n_lines: {n: 263902}
        - has_text: {text: "This file contains statistics for all reads"}
    Merqury on input dataset(s) stats:
      element_tests:
        output_merqury.completeness:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/test-data/Merqury_on_input_dataset_s_stats_output_merqury.completeness.tabular
          asserts:
            - has_n_lines: {n: 1}
            - has_n_columns: {n: 5}
            - has_text: {text: "79096815"}
    Merqury on input dataset(s) plots:
      element_tests:
        output_merqury.assembly.spectra-cn.fl:
          location: https://zenodo.org/records/13639718/files/Merqury%20on%20input%20dataset(s)%20plots_output_merqury.assembly.spectra-cn.fl.png
        output_merqury.assembly.spectra-cn.ln:
          location: https://zenodo.org/records/13639718/files/Merqury%20on%20input%20dataset(s)%20plots_output_merqury.assembly.spectra-cn.ln.png
        output_merqury.assembly.spectra-cn.st:
          location: https://zenodo.org/records/13639718/files/Merqury%20on%20input%20dataset(s)%20plots_output_merqury.assembly.spectra-cn.st.png
        output_merqury.spectra-asm.fl:
          location: https://zenodo.org/records/13639718/files/Merqury%20on%20input%20dataset(s)%20plots_output_merqury.spectra-asm.fl.png
        output_merqury.spectra-asm.ln:
          location: https://zenodo.org/records/13639718/files/Merqury%20on%20input%20dataset(s)%20plots_output_merqury.spectra-asm.ln.png
        output_merqury.spectra-asm.st:
          location: https://zenodo.org/records/13639718/files/Merqury%20on%20input%20dataset(s)%20plots_output_merqury.spectra-asm.st.png
    Merqury on input dataset(s) QV stats:
      element_tests:
        output_merqury.assembly:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/test-data/Merqury_on_input_dataset_s_QV_stats_output_merqury.assembly.tabular
          asserts:
            - has_n_lines: {n: 15}
            - has_n_columns: {n: 5}
            - has_text: {text: "ENA_OX359189_OX359189.1_chromosome_1"}
        output_merqury:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/0027a5431220a55cab34460ec38b4469c71f531c/topics/assembly/tutorials/ERGA-post-assembly-QC/workflows/test-data/Merqury_on_input_dataset_s_QV_stats_output_merqury.tabular
          asserts:
            - has_n_lines: {n: 1}
            - has_n_columns: {n: 5}
            - has_text: {text: "117383757"}
    pretext_snap_out (Step 42):
      element_tests:
        pretext_snapshotENA_OX359189_OX359189.1_chromosome_1:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359189_OX359189.1_chromosome_1.png
        pretext_snapshotENA_OX359190_OX359190.1_chromosome_2:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359190_OX359190.1_chromosome_2.png
        pretext_snapshotENA_OX359191_OX359191.1_chromosome_3:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359191_OX359191.1_chromosome_3.png
        pretext_snapshotENA_OX359192_OX359192.1_chromosome_4:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359192_OX359192.1_chromosome_4.png
        pretext_snapshotENA_OX359193_OX359193.1_chromosome_5:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359193_OX359193.1_chromosome_5.png
        pretext_snapshotENA_OX359194_OX359194.1_chromosome_6:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359194_OX359194.1_chromosome_6.png
        pretext_snapshotENA_OX359195_OX359195.1_chromosome_7:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359195_OX359195.1_chromosome_7.png
        pretext_snapshotENA_OX359196_OX359196.1_chromosome_8:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359196_OX359196.1_chromosome_8.png
        pretext_snapshotENA_OX359197_OX359197.1_chromosome_9:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359197_OX359197.1_chromosome_9.png
        pretext_snapshotENA_OX359198_OX359198.1_chromosome_10:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359198_OX359198.1_chromosome_10.png
        pretext_snapshotENA_OX359199_OX359199.1_chromosome_11:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359199_OX359199.1_chromosome_11.png
        pretext_snapshotENA_OX359200_OX359200.1_chromosome_12:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359200_OX359200.1_chromosome_12.png
        pretext_snapshotENA_OX359201_OX359201.1_chromosome_13:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359201_OX359201.1_chromosome_13.png
        pretext_snapshotENA_OX359202_OX359202.1_chromosome_14:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotENA_OX359202_OX359202.1_chromosome_14.png
        pretext_snapshotFullMap:
          location: https://zenodo.org/records/13639718/files/pretext_snap_out%20(Step%2042)_pretext_snapshotFullMap.png
