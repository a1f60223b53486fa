- name: short-inserts
  data: substitute
  doc: >-
    13,515 real pairs of 72 bases, from the first 50,000 of the run SRR059298 in the Sequence Read Archive, as GASiC's
    examples hold them. test-data/sample.py takes every fourth pair, and those that show a short insert. The limits are
    the benchmark's.
  prepare:
    script: test-data/sample.py
    job:
      interleaved:
        class: File
        location: package:gasic-examples/usr/share/doc/gasic/examples/reads/SRR059298_subset.fastq.gz
  job:
    Raw reads:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          identifier: SRR059298
          elements:
            - class: File
              identifier: forward
              location: prepared:forward.fastqsanger.gz
              hashes: [{hash_function: SHA-256, hash_value: 4fabfb18c37ef8ad4c1ecb612148a6e9cf692464678f7312cd50e93bd8e5352f}]
            - class: File
              identifier: reverse
              location: prepared:reverse.fastqsanger.gz
              hashes: [{hash_function: SHA-256, hash_value: 6e4297d0a166a1c958caa230677ba28222954dd5bd11708b31f640a9b1134e33}]
    Qualified quality score: 20
    Minimal read length: 15
  outputs:
    trimmed_forward:
      origin: >-
        derived from the input by solutions/python.sh, which keeps 11,784 pairs; the margin is for the few doubtful
        overlaps. The insert of the pair 292 has 35 bases, and the first pair has too many N
      decompress: true
      asserts:
        - &count {has_n_lines: {n: 47136, delta: 20}}
        - &dropped {not_has_text: {text: "@SRR059298.1 "}}
        - has_text: {text: "@SRR059298.292 HWUSI-EAS591:1:1:9:905 length=72\nACGTGCTCAGAATGATGGAGTGTTAGTAACTGGCG\n"}
    trimmed_reverse:
      origin: the same
      decompress: true
      asserts:
        - *count
        - *dropped
        - has_text: {text: "@SRR059298.292 HWUSI-EAS591:1:1:9:905 length=72\nCGCCAGTTACTAACACTCCATCATTCTGAGCACGT\n"}
    fastp JSON report:
      origin: the cycles and the raw reads are derived from the input; the rest is recorded from a run
      element_tests:
        SRR059298:
          asserts:
            - has_text: {text: paired end (72 cycles + 72 cycles)}
            - has_text: {text: '"total_reads":27030,'}
            - has_text: {text: '"passed_filter_reads": 23570,'}
            - has_json_property_with_value: {property: adapter_trimmed_reads, value: "2846"}
    MultiQC HTML report:
      origin: the heading is published, in the workflow's test; the share of reads kept, 87.2%, is derived from the input
      asserts:
        - has_text: {text: Filtered Reads}
        - has_text: {text: SRR059298}
        - has_text_matching: {expression: 'data-sorting-val="87\.[12]\d*" class="data-coloured fastp-pct_surviving'}
        - has_text: {text: </html>}

- name: upstream
  data: upstream
  doc: The workflow's own test, unchanged. No checksum is known for its files.
  job:
    Raw reads:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          collection_type: paired
          identifier: pair
          elements:
            - class: File
              identifier: forward
              location: https://zenodo.org/records/11484215/files/paired_r1.fastq.gz
              filetype: fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://zenodo.org/records/11484215/files/paired_r2.fastq.gz
              filetype: fastqsanger.gz
    Adapter to remove on forward reads: null
    Adapter to remove on reverse reads: null
    Qualified quality score: "15"
    Minimal read length: "15"
    Cutting mean quality: "15"
  outputs:
    MultiQC HTML report:
      asserts:
        - has_text: {text: Filtered Reads}
        - has_text: {text: pair}
    fastp JSON report:
      class: Collection
      element_tests:
        pair:
          asserts:
            - has_text: {text: paired end (301 cycles + 301 cycles)}
            - has_text: {text: "300000"}
            - has_text: {text: "295680"}
            - has_text: {text: "59230948"}
