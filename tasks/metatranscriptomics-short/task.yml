format: 1
title: Clean metatranscriptome reads and remove their ribosomal RNA
benchmark: gtn
origin: >-
  Galaxy Training Network, microbiome/metatranscriptomics-short (Hiltemann et al., PLoS Comput Biol 19(1), e1010752,
  2023). The tutorial has four workflows, and which of them GTN-bench uses is not known. This is the first,
  preprocessing; that choice is model-labelled.
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/604d1261ba4f/topics/microbiome/tutorials/metatranscriptomics-short/workflows/workflow1_preprocessing.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/4d7b74743c937b36b16bd821436725dabf982569/topics/microbiome/tutorials/metatranscriptomics-short/workflows/workflow1_preprocessing-tests.yml
# The reference has the parameters of these steps in the tutorial's long version, whose tools have the same versions.
packages:
  without:
    kaleido: It is a browser engine, with which MultiQC exports plots as pictures. The report needs none.
data_packages: [iva, r-bioc-dada2]
# Galaxy supplies the databases, and the interlaced reads are not among the workflow's labelled outputs.
beyond_workflow: [rrna_databases, interlaced_reads]
scoring:
  outputs:
    # Two numbers are all that can be read from a report, and neither takes much work. So it weighs little.
    quality_report.html:
      metric: numbers
      combine: lowest
      derives_from: inputs
      numbers:
        GC:
          patterns: '%GC&lt;/td&gt;&lt;td&gt;(\d{1,3})'  # FastQC's pages, inside frames
          names: [GC, GC content, GC percent, percent GC, mean GC]
          absolute: 1.5  # FastQC rounds down
          among: 8
        millions:  # as MultiQC gives the reads of each file
          patterns: 'val="([\d.e-]{1,30})" class="[^"]{0,60}total_sequences'
          tolerance: 0.001
          optional: true
          among: 8
        reads:
          names: [total sequences, total reads, number of reads, read count, reads]
          against: [1e6 * millions, 2e6 * millions]
          tolerance: 0.02
          optional: true
          among: 8
    trimming_report.txt:
      metric: numbers
      weight: 2
      combine: lowest
      derives_from: inputs
      numbers:
        pairs_read: {names: [pairs_read, total read pairs processed]}
        pairs_kept: {names: [pairs_kept, pairs written], tolerance: 0.02}
    # The names of the pairs whose mates follow each other, with no adapter and no end of four poor bases.
    # The floor is above what keeping every trimmed pair reaches, which is 0.38.
    non_rrna.fastq:
      metric: text
      weight: 7
      floor: 0.4
      tolerance: 0.05
      pattern: '^@(\S+?)(?:/1)?(?:[ \t].*)?\n(?!.*AGATCGGAAGAGC).+\n\+.*\n.+(?<![!-4]{4})\n@\1(?:/2)?(?:[ \t].*)?\n(?!.*AGATCGGAAGAGC).+\n\+.*\n.+(?<![!-4]{4})$'
resources:
  threads: 1
  memory: 4G
  time: 15m
