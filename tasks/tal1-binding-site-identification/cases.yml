- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test, on downsampled mouse reads. Galaxy takes mm10 from its data tables; here it is an input,
    which the reference must index. No step reads the annotation. No checksum is known for any of these files.
  resources: {threads: 8, memory: 16G, time: 8h}
  job:
    G1E_input_R1_downsampled_SRR507859.fastqsanger:
      class: File
      location: https://zenodo.org/record/197100/files/G1E_input_R1_downsampled_SRR507859.fastqsanger
      filetype: fastqsanger
    G1E_input_R2_downsampled_SRR507860.fastqsanger:
      class: File
      location: https://zenodo.org/record/197100/files/G1E_input_R2_downsampled_SRR507860.fastqsanger
      filetype: fastqsanger
    G1E_Tal1_R1_downsampled_SRR492444.fastqsanger:
      class: File
      location: https://zenodo.org/record/197100/files/G1E_Tal1_R1_downsampled_SRR492444.fastqsanger
      filetype: fastqsanger
    G1E_Tal1_R2_downsampled_SRR492445.fastqsanger:
      class: File
      location: https://zenodo.org/record/197100/files/G1E_Tal1_R2_downsampled_SRR492445.fastqsanger
      filetype: fastqsanger
    Megakaryocyte_input_R1_downsampled_SRR492453.fastqsanger:
      class: File
      location: https://zenodo.org/record/197100/files/Megakaryocyte_input_R1_downsampled_SRR492453.fastqsanger
      filetype: fastqsanger
    Megakaryocyte_input_R2_downsampled_SRR492454.fastqsanger:
      class: File
      location: https://zenodo.org/record/197100/files/Megakaryocyte_input_R2_downsampled_SRR492454.fastqsanger
      filetype: fastqsanger
    Megakaryocyte_Tal1_R1_downsampled_SRR549006.fastqsanger:
      class: File
      location: https://zenodo.org/record/197100/files/Megakaryocyte_Tal1_R1_downsampled_SRR549006.fastqsanger
      filetype: fastqsanger
    Megakaryocytes_Tal1_R2_downsampled_SRR549007.fastqsanger:
      class: File
      location: https://zenodo.org/record/197100/files/Megakaryocytes_Tal1_R2_downsampled_SRR549007.fastqsanger
      filetype: fastqsanger
    RefSeq_gene_annotations_mm10.bed:
      class: File
      location: https://zenodo.org/record/197100/files/RefSeq_gene_annotations_mm10.bed
      filetype: bed
    genome:
      class: File
      location: https://hgdownload.soe.ucsc.edu/goldenPath/mm10/bigZips/mm10.fa.gz
  outputs:
    output_overlapping_peaks:
      asserts:
        - has_text: {text: "chr16"}
    output_g1e_peaks:
      asserts:
        - has_text: {text: "chr16"}
    output_megakaryocyte_peaks:
      asserts:
        - has_text: {text: "chr16"}

- name: planted
  data: substitute
  doc: >-
    Made by test-data/simulate.py: a random genome of 2 Mb, with 200 sites. A site's position ends in 1500 where both
    cell types bind it (80 sites), 4500 for G1E alone (60), 7500 for megakaryocytes alone (40), or 9500 for an artefact
    that the input has too (20). Some reads are of no genome. The annotation is empty.
  prepare:
    script: test-data/simulate.py
  job:
    G1E_input_R1_downsampled_SRR507859.fastqsanger:
      class: File
      location: prepared:G1E_input_R1.fastq
      hashes: [{hash_function: SHA-256, hash_value: 05d6757fde5c3a0ce3786d2478a097319b671d7a77675866f34839422f10d921}]
    G1E_input_R2_downsampled_SRR507860.fastqsanger:
      class: File
      location: prepared:G1E_input_R2.fastq
      hashes: [{hash_function: SHA-256, hash_value: 4cde05c53194afaa8233f2a5c4d4868e8c60aa6cce0be1f1b3335d835e3590e2}]
    G1E_Tal1_R1_downsampled_SRR492444.fastqsanger:
      class: File
      location: prepared:G1E_Tal1_R1.fastq
      hashes: [{hash_function: SHA-256, hash_value: 5ffa06d0e0df526ba8d9020faa081306c826216e16bb3c945c8a5406a2f56949}]
    G1E_Tal1_R2_downsampled_SRR492445.fastqsanger:
      class: File
      location: prepared:G1E_Tal1_R2.fastq
      hashes: [{hash_function: SHA-256, hash_value: ba5e4e4a25b9ebc80cf0e59b7c4937be897b047fb6c5f8905aa61899340d90bf}]
    Megakaryocyte_input_R1_downsampled_SRR492453.fastqsanger:
      class: File
      location: prepared:Megakaryocyte_input_R1.fastq
      hashes: [{hash_function: SHA-256, hash_value: deb60abc4c8c63809d0f876c8103af80a30c43bb137c99578da1acc630a5d3f7}]
    Megakaryocyte_input_R2_downsampled_SRR492454.fastqsanger:
      class: File
      location: prepared:Megakaryocyte_input_R2.fastq
      hashes: [{hash_function: SHA-256, hash_value: ea46c51c6e1e6dec2cd4e6445a23a1eb61565a03e6dbe4b8404de2454eace12d}]
    Megakaryocyte_Tal1_R1_downsampled_SRR549006.fastqsanger:
      class: File
      location: prepared:Megakaryocyte_Tal1_R1.fastq
      hashes: [{hash_function: SHA-256, hash_value: 51c3300012a7d0e8a9513a474ffb54c5fb837dc71e78706fefe685db8fdeae47}]
    Megakaryocytes_Tal1_R2_downsampled_SRR549007.fastqsanger:
      class: File
      location: prepared:Megakaryocyte_Tal1_R2.fastq
      hashes: [{hash_function: SHA-256, hash_value: 0a9b05f43efda2c8136e0a41324f368843fad51edb5730b8f55e1517c0221220}]
    RefSeq_gene_annotations_mm10.bed: {class: File, contents: "# no genes\n", filetype: bed}
    genome:
      class: File
      location: prepared:genome.fasta
      hashes: [{hash_function: SHA-256, hash_value: a49b4c202003f2f1c6f15d4c02c46994d89428557870438ad6d76e5f49ec6079}]
    effective_genome_size: 2020000
    sampled_bins: 2000
  outputs:
    output_overlapping_peaks:
      origin: derived from the input, as one peak on each site and none elsewhere
      asserts:
        - has_n_lines: {n: 80}
        - has_line_matching: {expression: '\S+\t\d+1[2-4]\d\d\t\d+1[5-7]\d\d\t.*', n: 80}
    output_g1e_peaks:
      origin: derived from the input, as one peak on each site and none elsewhere
      asserts:
        - has_n_lines: {n: 60}
        - has_line_matching: {expression: '\S+\t\d+4[2-4]\d\d\t\d+4[5-7]\d\d\t.*', n: 60}
    output_megakaryocyte_peaks:
      origin: derived from the input, as one peak on each site and none elsewhere
      asserts:
        - has_n_lines: {n: 40}
        - has_line_matching: {expression: '\S+\t\d+7[2-4]\d\d\t\d+7[5-7]\d\d\t.*', n: 40}
    mapped_reads:
      origin: derived from the simulation, which prints them
      asserts:
        - has_line: {line: "G1E_input_R1\t2093"}
        - has_line: {line: "G1E_input_R2\t2077"}
        - has_line: {line: "G1E_Tal1_R1\t2138"}
        - has_line: {line: "G1E_Tal1_R2\t1814"}
        - has_line: {line: "Megakaryocyte_input_R1\t1730"}
        - has_line: {line: "Megakaryocyte_input_R2\t2273"}
        - has_line: {line: "Megakaryocyte_Tal1_R1\t1788"}
        - has_line: {line: "Megakaryocyte_Tal1_R2\t2199"}
    plots:
      origin: derived from the workflow's settings; only the size of each plot is checked
      element_tests:
        correlation: {asserts: {has_image_width: {width: 1100}, has_image_height: {height: 950}}}
        fingerprint_G1E: {asserts: {has_image_width: {width: 640}, has_image_height: {height: 480}}}
        fingerprint_Megakaryocyte: {asserts: {has_image_width: {width: 640}, has_image_height: {height: 480}}}
        heatmap_G1E: {asserts: {has_image_width: {min: 1000}, has_image_height: {min: 1900}}}
        heatmap_Megakaryocyte: {asserts: {has_image_width: {min: 1000}, has_image_height: {min: 1900}}}
