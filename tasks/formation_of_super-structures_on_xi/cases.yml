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
    Simulated data, which runs anywhere. test-data/simulate.py makes the eight alignments, with 58 sites on a chromosome
    of 1.2 Mb. A site's position ends in 1500 for H3K4me3 (20 sites), 3500 for H3K4me3 and CTCF (6), 5500 for CTCF (18),
    7500 for H3K27me3 (10), or 9500 for CTCF in replicate 2 alone (4). The raw reads are the 10,000 simulated pairs of
    Bowtie2's examples, with the real genome of phage lambda.
  job:
    wt_input_rep1.bam: {class: File, path: test-data/input_rep1.bam}
    wt_H3K4me3_rep1.bam: {class: File, path: test-data/H3K4me3_rep1.bam}
    wt_CTCF_rep1.bam: {class: File, path: test-data/CTCF_rep1.bam}
    wt_H3K27me3_rep1.bam: {class: File, path: test-data/H3K27me3_rep1.bam}
    wt_input_rep2.bam: {class: File, path: test-data/input_rep2.bam}
    wt_H3K4me3_rep2.bam: {class: File, path: test-data/H3K4me3_rep2.bam}
    wt_CTCF_rep2.bam: {class: File, path: test-data/CTCF_rep2.bam}
    wt_H3K27me3_rep2.bam: {class: File, path: test-data/H3K27me3_rep2.bam}
    Input Paired End Reads Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: lambda
          elements:
            - class: File
              identifier: forward
              location: package:bowtie2-examples/usr/share/doc/bowtie2/examples/reads/reads_1.fq.gz
            - class: File
              identifier: reverse
              location: package:bowtie2-examples/usr/share/doc/bowtie2/examples/reads/reads_2.fq.gz
    genome:
      class: File
      location: package:bowtie2-examples/usr/share/doc/bowtie2/examples/reference/lambda_virus.fa.gz
    effective_genome_size: 1200000
  outputs:
    wt_H3K4me3_rep1_idxstats:
      origin: derived from the input, which has 1,000 pairs of background and 30 at each of 26 sites
      asserts:
        - has_line: {line: "chrX\t1200000\t3560\t0"}
    wt_H3K4me3_input_rep1_macs2:
      origin: derived from the input, as one peak on each site and none elsewhere
      asserts:
        - has_n_lines: {n: 26}
        - has_line_matching: {expression: 'chrX\t\d+1[2-4]\d\d\t\d+1[5-7]\d\d\t.*', n: 20}
        - has_line_matching: {expression: 'chrX\t\d+3[2-4]\d\d\t\d+3[5-7]\d\d\t.*', n: 6}
    wt_H3K4me3_CTCF_rep1_mergebed:
      origin: derived from the input
      asserts:
        - has_n_lines: {n: 44}
        - has_line_matching: {expression: 'chrX\t\d+1[2-4]\d\d\t\d+1[5-7]\d\d', n: 20}
        - has_line_matching: {expression: 'chrX\t\d+3[2-4]\d\d\t\d+3[5-7]\d\d', n: 6}
        - has_line_matching: {expression: 'chrX\t\d+5[2-4]\d\d\t\d+5[5-7]\d\d', n: 18}
    wt_all_mergebed:
      origin: derived from the input
      asserts:
        - has_n_lines: {n: 58}
        - has_line_matching: {expression: 'chrX\t\d+1[2-4]\d\d\t\d+1[5-7]\d\d', n: 20}
        - has_line_matching: {expression: 'chrX\t\d+3[2-4]\d\d\t\d+3[5-7]\d\d', n: 6}
        - has_line_matching: {expression: 'chrX\t\d+5[2-4]\d\d\t\d+5[5-7]\d\d', n: 18}
        - has_line_matching: {expression: 'chrX\t\d+7[2-4]\d\d\t\d+7[5-7]\d\d', n: 10}
        - has_line_matching: {expression: 'chrX\t\d+9[2-4]\d\d\t\d+9[5-7]\d\d', n: 4}
    text_file:
      origin: derived from the input
      element_tests:
        lambda_forward:
          asserts:
            - has_line: {line: "Total Sequences\t10000"}
            - has_text: {text: ">>Adapter Content"}  # near the end
        lambda_reverse:
          asserts:
            - has_line: {line: "Total Sequences\t10000"}
            - has_text: {text: ">>Adapter Content"}
    plots:
      origin: derived from the workflow's settings; only the size of each plot is checked
      element_tests:
        correlation: {asserts: {has_image_width: {width: 1100}, has_image_height: {height: 950}}}
        fingerprint: {asserts: {has_image_width: {width: 640}, has_image_height: {height: 480}}}
        heatmap_two: {asserts: {has_image_width: {min: 1000}, has_image_height: {min: 1900}}}
        heatmap_all: {asserts: {has_image_width: {min: 3000}, has_image_height: {min: 1900}}}
