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
    Simulated reads from a real genome, Escherichia coli 536 (NC_008253) in Bowtie's examples. It runs anywhere.
    test-data/simulate.py makes the reads, with 180 sites. A site's position ends in 1500 where both cell types bind it
    (80 sites), 4500 for G1E alone (60), or 7500 for megakaryocytes alone (40). The annotation is empty.
  job:
    G1E_input_R1_downsampled_SRR507859.fastqsanger:
      class: File
      path: test-data/G1E_input_R1.fastq.gz
    G1E_input_R2_downsampled_SRR507860.fastqsanger:
      class: File
      path: test-data/G1E_input_R2.fastq.gz
    G1E_Tal1_R1_downsampled_SRR492444.fastqsanger:
      class: File
      path: test-data/G1E_Tal1_R1.fastq.gz
    G1E_Tal1_R2_downsampled_SRR492445.fastqsanger:
      class: File
      path: test-data/G1E_Tal1_R2.fastq.gz
    Megakaryocyte_input_R1_downsampled_SRR492453.fastqsanger:
      class: File
      path: test-data/Megakaryocyte_input_R1.fastq.gz
    Megakaryocyte_input_R2_downsampled_SRR492454.fastqsanger:
      class: File
      path: test-data/Megakaryocyte_input_R2.fastq.gz
    Megakaryocyte_Tal1_R1_downsampled_SRR549006.fastqsanger:
      class: File
      path: test-data/Megakaryocyte_Tal1_R1.fastq.gz
    Megakaryocytes_Tal1_R2_downsampled_SRR549007.fastqsanger:
      class: File
      path: test-data/Megakaryocyte_Tal1_R2.fastq.gz
    RefSeq_gene_annotations_mm10.bed: {class: File, contents: "# no genes\n", filetype: bed}
    genome:
      class: File
      location: package:bowtie-examples/usr/share/doc/bowtie/examples/genomes/NC_008253.fna.gz
    effective_genome_size: 4938920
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
    plots:
      origin: derived from the workflow's settings; only the size of each plot is checked
      element_tests:
        correlation: {asserts: {has_image_width: {width: 1100}, has_image_height: {height: 950}}}
        fingerprint_G1E: {asserts: {has_image_width: {width: 640}, has_image_height: {height: 480}}}
        fingerprint_Megakaryocyte: {asserts: {has_image_width: {width: 640}, has_image_height: {height: 480}}}
        heatmap_G1E: {asserts: {has_image_width: {min: 1000}, has_image_height: {min: 1900}}}
        heatmap_Megakaryocyte: {asserts: {has_image_width: {min: 1000}, has_image_height: {min: 1900}}}
