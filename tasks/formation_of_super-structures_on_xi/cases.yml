- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test, on mouse data of Wang et al. (2018). Galaxy takes mm10 and its index from its data tables;
    here they are inputs. Checksums are known for the reads alone.
  resources: {threads: 8, memory: 16G, time: 4h}
  job:
    wt_input_rep1.bam:
      class: File
      location: https://zenodo.org/record/1324070/files/wt_input_rep1.bam
      filetype: bam
    wt_H3K4me3_rep1.bam:
      class: File
      location: https://zenodo.org/record/1324070/files/wt_H3K4me3_rep1.bam
      filetype: bam
    wt_CTCF_rep1.bam:
      class: File
      location: https://zenodo.org/record/1324070/files/wt_CTCF_rep1.bam
      filetype: bam
    wt_H3K27me3_rep1.bam:
      class: File
      location: https://zenodo.org/record/1324070/files/wt_H3K27me3_rep1.bam
      filetype: bam
    wt_input_rep2.bam:
      class: File
      location: https://zenodo.org/record/1324070/files/wt_input_rep2.bam
      filetype: bam
    wt_H3K4me3_rep2.bam:
      class: File
      location: https://zenodo.org/record/1324070/files/wt_H3K4me3_rep2.bam
      filetype: bam
    wt_CTCF_rep2.bam:
      class: File
      location: https://zenodo.org/record/1324070/files/wt_CTCF_rep2.bam
      filetype: bam
    wt_H3K27me3_rep2.bam:
      class: File
      location: https://zenodo.org/record/1324070/files/wt_H3K27me3_rep2.bam
      filetype: bam
    Input Paired End Reads Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: wt_H3K4me3
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/record/1324070/files/wt_H3K4me3_read1.fastq.gz
              hashes: [{hash_function: SHA-1, hash_value: 60cef994485a6bddf9e2b7efca464efc34559c12}]
            - class: File
              identifier: reverse
              location: https://zenodo.org/record/1324070/files/wt_H3K4me3_read2.fastq.gz
              hashes: [{hash_function: SHA-1, hash_value: beaa36e4cfd92910672d1c2948d6a94204dc9788}]
    genome:
      class: File
      location: https://hgdownload.soe.ucsc.edu/goldenPath/mm10/bigZips/mm10.fa.gz
    aligner_index:
      class: File
      location: https://genome-idx.s3.amazonaws.com/bt/mm10.zip
  outputs:
    text_file:
      element_tests:
        wt_H3K4me3_forward:
          asserts:
            - has_text: {text: https___zenodo_org_record_1324070_files_wt_H3K4me3_read1_fastq_gz}
        wt_H3K4me3_reverse:
          asserts:
            - has_text: {text: https___zenodo_org_record_1324070_files_wt_H3K4me3_read2_fastq_gz}
    wt_H3K4me3_rep1_trim_galore:
      element_tests:
        wt_H3K4me3:
          asserts:
            - has_text: {text: 1569 (3.14%)}
    wt_H3K4me3_rep1_bowtie2:
      asserts:
        - has_text: {text: "98.64% overall alignment rate"}
    wt_H3K4me3_rep1_idxstats:
      asserts:
        - has_text: {text: "1204821"}
    wt_H3K4me3_rep1_bamcoverage:
      asserts:
        - has_text: {text: "75.1271"}
    wt_H3K4me3_input_rep1_bamcompare:
      asserts:
        - has_text: {text: "-0.710403"}
    wt_H3K4me3_input_rep1_macs2:
      asserts:
        - has_text: {text: "6047717"}
    wt_H3K4me3_CTCF_rep1_mergebed:
      asserts:
        - has_text: {text: "3810380"}
    wt_all_mergebed:
      asserts:
        - has_text: {text: "3402493"}

- name: planted
  data: substitute
  doc: >-
    Made by test-data/simulate.py. The eight alignments have 32 sites on a chromosome of 340 kb. A site's position ends in
    1500 for H3K4me3 (9 sites), 3500 for H3K4me3 and CTCF (4), 5500 for CTCF (7), 7500 for H3K27me3 (5), 9500 for CTCF in
    replicate 2 alone (3), or 2500 for an artefact that the input has too (4). Of the 787 raw pairs, 87 are too short
    once trimmed, and 170 are of another genome.
  prepare:
    script: test-data/simulate.py
  job:
    wt_input_rep1.bam:
      class: File
      location: prepared:input_rep1.bam
      hashes: [{hash_function: SHA-256, hash_value: 4b05f8da879cfc40aae82b45325f973533f303a4d6d3c348fb03d9b777495523}]
    wt_H3K4me3_rep1.bam:
      class: File
      location: prepared:H3K4me3_rep1.bam
      hashes: [{hash_function: SHA-256, hash_value: 30c18f590d17557b19450f8d8679e1244970640c0ce7f4810c07385df294aaae}]
    wt_CTCF_rep1.bam:
      class: File
      location: prepared:CTCF_rep1.bam
      hashes: [{hash_function: SHA-256, hash_value: ef6ea25c2ec1d4d3f989e6abd7b2f9a9ce07aff1c8c28b5cc0e97cddce146edf}]
    wt_H3K27me3_rep1.bam:
      class: File
      location: prepared:H3K27me3_rep1.bam
      hashes: [{hash_function: SHA-256, hash_value: fbae23d31692c7e8d1160d00d163069bd18d6ff677e3c0a088a05b744eca5632}]
    wt_input_rep2.bam:
      class: File
      location: prepared:input_rep2.bam
      hashes: [{hash_function: SHA-256, hash_value: a9f5916833312027314c4ef3339edf0dace11c620088c3043a2f550b51824ec5}]
    wt_H3K4me3_rep2.bam:
      class: File
      location: prepared:H3K4me3_rep2.bam
      hashes: [{hash_function: SHA-256, hash_value: c27e679f2ec619afe7c5943703568d0517d5a0f8cc1a2c24c701a12688615c5d}]
    wt_CTCF_rep2.bam:
      class: File
      location: prepared:CTCF_rep2.bam
      hashes: [{hash_function: SHA-256, hash_value: 5dec331be1bc651e21de47bf99efca1bd89e4b893fdb704c91ef255fb4abdf45}]
    wt_H3K27me3_rep2.bam:
      class: File
      location: prepared:H3K27me3_rep2.bam
      hashes: [{hash_function: SHA-256, hash_value: c61d0be9a9adce1390c7967a89fdb8d6ad53c3205ba15046d34e440cd56910e1}]
    Input Paired End Reads Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: wt_H3K4me3
          elements:
            - class: File
              identifier: forward
              location: prepared:forward.fastq
              hashes: [{hash_function: SHA-256, hash_value: eb1009011393ee58baf0ca305985c851be777d8e5dcee7fcbe1717de9329ffa6}]
            - class: File
              identifier: reverse
              location: prepared:reverse.fastq
              hashes: [{hash_function: SHA-256, hash_value: bda8ef0a1a25c1fd550d8e20e2cd83df84153fef95e7a93fbd9dc08b049748be}]
    genome:
      class: File
      location: prepared:genome.fasta
      hashes: [{hash_function: SHA-256, hash_value: b8fbd70b34481328540491d9f450d11b315a45cb5df2fa459b9dc3c10e7d16cc}]
    effective_genome_size: 340000
  outputs:
    wt_H3K4me3_rep1_idxstats:
      origin: derived from the input, which has 300 pairs of background and 30 at each of 17 sites
      asserts:
        - has_line: {line: "chrX\t340000\t1620\t0"}
    input_depth:
      origin: derived from the input, which has 300 pairs of background and 30 at each of 4 sites
      asserts:
        - has_line: {line: "chrX\t340000\t840\t0"}
    wt_H3K4me3_rep1_trim_galore:
      origin: derived from the simulation
      element_tests:
        wt_H3K4me3: {asserts: {has_text: {text: "(20 bp): 87 (11.05%)"}}}
    wt_H3K4me3_rep1_bowtie2:
      origin: derived from the simulation, in which 530 of the 700 trimmed pairs are of the genome
      asserts:
        - has_text: {text: "75.71% overall alignment rate"}
    wt_H3K4me3_rep1_bamcoverage:
      origin: derived from the input. One read in a bin is 340,000 / (1,620 * 50) = 4.2 times the mean coverage
      asserts:
        - has_line_matching: {expression: 'chrX\t\d+\t\d+\t4\.(2|19\d*)', min: 100}
    input_coverage:
      origin: derived likewise, as 340,000 / (840 * 50) = 8.1
      asserts:
        - has_line_matching: {expression: 'chrX\t\d+\t\d+\t8\.(1|09\d*)', min: 100}
    wt_H3K4me3_input_rep1_bamcompare:
      origin: derived from the input. One read against none gives log2(1 + 840 / 1,620) = 0.603
      asserts:
        - has_line_matching: {expression: 'chrX\t\d+\t\d+\t0\.60[23]\d*', min: 100}
    correlation:
      origin: derived from the simulation, in which the replicates of H3K4me3 have the same sites, and so are neighbours
      asserts:
        - has_n_lines: {n: 9}
        - has_line_matching: {expression: 'H3K4me3_rep1(\t[\d.-]+)*\t1\.0+\t0\.9\d+(\t[\d.-]+)*'}
    wt_H3K4me3_input_rep1_macs2:
      origin: derived from the input, as one peak on each site and none elsewhere
      asserts:
        - has_n_lines: {n: 13}
        - has_line_matching: {expression: 'chrX\t\d+1[2-4]\d\d\t\d+1[5-7]\d\d\t.*', n: 9}
        - has_line_matching: {expression: 'chrX\t\d+3[2-4]\d\d\t\d+3[5-7]\d\d\t.*', n: 4}
    wt_H3K4me3_CTCF_rep1_mergebed:
      origin: derived from the input
      asserts:
        - has_n_lines: {n: 20}
        - has_line_matching: {expression: 'chrX\t\d+1[2-4]\d\d\t\d+1[5-7]\d\d', n: 9}
        - has_line_matching: {expression: 'chrX\t\d+3[2-4]\d\d\t\d+3[5-7]\d\d', n: 4}
        - has_line_matching: {expression: 'chrX\t\d+5[2-4]\d\d\t\d+5[5-7]\d\d', n: 7}
    wt_all_mergebed:
      origin: derived from the input
      asserts:
        - has_n_lines: {n: 28}
        - has_line_matching: {expression: 'chrX\t\d+1[2-4]\d\d\t\d+1[5-7]\d\d', n: 9}
        - has_line_matching: {expression: 'chrX\t\d+3[2-4]\d\d\t\d+3[5-7]\d\d', n: 4}
        - has_line_matching: {expression: 'chrX\t\d+5[2-4]\d\d\t\d+5[5-7]\d\d', n: 7}
        - has_line_matching: {expression: 'chrX\t\d+7[2-4]\d\d\t\d+7[5-7]\d\d', n: 5}
        - has_line_matching: {expression: 'chrX\t\d+9[2-4]\d\d\t\d+9[5-7]\d\d', n: 3}
    text_file:
      origin: derived from the input
      element_tests:
        wt_H3K4me3_forward:
          asserts:
            - has_line: {line: "Total Sequences\t787"}
            - has_text: {text: ">>Adapter Content"}  # near the end
        wt_H3K4me3_reverse:
          asserts:
            - has_line: {line: "Total Sequences\t787"}
            - has_text: {text: ">>Adapter Content"}
    plots:
      origin: derived from the workflow's settings; only the size of each plot is checked
      element_tests:
        correlation: {asserts: {has_image_width: {width: 1100}, has_image_height: {height: 950}}}
        fingerprint: {asserts: {has_image_width: {width: 640}, has_image_height: {height: 480}}}
        heatmap_two: {asserts: {has_image_width: {min: 1000}, has_image_height: {min: 1900}}}
        heatmap_all: {asserts: {has_image_width: {min: 3000}, has_image_height: {min: 1900}}}
