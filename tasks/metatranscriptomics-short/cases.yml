- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. It calls the reads T1A_forward and T1A_reverse; here they have the workflow's labels.
    Galaxy takes SortMeRNA's eight databases from its data tables; here they are inputs. No checksum is known for any
    file.
  resources: {threads: 8, memory: 16G, time: 4h}
  job:
    Forward raw reads:
      class: File
      location: https://zenodo.org/record/4776250/files/T1A_forward.fastqsanger
    Reverse raw reads:
      class: File
      location: https://zenodo.org/record/4776250/files/T1A_reverse.fastqsanger
    rrna_databases:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: rfam-5s-database-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/rfam-5s-database-id98.fasta
        - class: File
          identifier: silva-arc-23s-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-arc-23s-id98.fasta
        - class: File
          identifier: silva-euk-28s-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-euk-28s-id98.fasta
        - class: File
          identifier: silva-bac-23s-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-bac-23s-id98.fasta
        - class: File
          identifier: silva-euk-18s-id95
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-euk-18s-id95.fasta
        - class: File
          identifier: silva-bac-16s-id90
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-bac-16s-id90.fasta
        - class: File
          identifier: rfam-5.8s-database-id98
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/rfam-5.8s-database-id98.fasta
        - class: File
          identifier: silva-arc-16s-id95
          location: https://raw.githubusercontent.com/biocore/sortmerna/v4.3.4/data/rRNA_databases/silva-arc-16s-id95.fasta
  outputs:
    cutadapt_report:
      asserts:
        - has_text: {text: "260,554"}

- name: simulated
  data: substitute
  doc: >-
    1,237 pairs that test-data/simulate.py makes from DADA2's example of 100 16S genes (Benjamin Callahan), which are
    the database too. Trimming must drop 390 pairs and shorten 300. Of those left, 651 are ribosomal in both reads, 33
    in one, and 163 in neither.
  prepare:
    script: test-data/simulate.py
    job:
      genes: &genes
        class: File
        location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/example_train_set.fa.gz
  job:
    Forward raw reads:
      class: File
      location: prepared:forward.fastq
      hashes: [{hash_function: SHA-256, hash_value: c01e950ed69aad85aa33a88ded4c8e3c9bee38e57871814d1a77b731ec4dfc5a}]
    Reverse raw reads:
      class: File
      location: prepared:reverse.fastq
      hashes: [{hash_function: SHA-256, hash_value: 1cd8570dd3d8f2464627e5a2274b83f7a27911179405f605f314a72e4ea4431d}]
    rrna_databases: *genes
  outputs:
    multiqc_html_report:
      origin: derived from the input, which has 0.001237 million reads in each direction
      asserts:
        - has_text_matching: {expression: 'val="0\.00123(7|6999)\d*" class="[^"]*total_sequences', min: 2}
    cutadapt_report:
      origin: derived from the simulation
      asserts:
        - has_line_matching: {expression: 'Total read pairs processed: +1,237'}
        - has_line_matching: {expression: 'Pairs written \(passing filters\): +847 .*'}
        - has_line: {line: "pairs_kept: 847"}
    interlaced_reads:
      origin: derived from the simulation, in which 196 pairs should stay. Three may be judged wrongly
      asserts:
        - has_text_matching: {expression: '@(pair\d+)/1\n[ACGT]{150,}\n\+.*\n.+\n@\1/2\n', min: 193, max: 199}
        - has_n_lines: {n: 1568, delta: 24}
        - not_has_text: {text: AGATCGGAAGAGC}

- name: hiv-and-16s
  data: substitute
  doc: >-
    Two real MiSeq samples taken as one. 1,500 pairs are 16S amplicons from DADA2's examples (Benjamin Callahan), and
    should be removed. 38,056 pairs are HIV from IVA's test data (Wellcome Sanger Institute), and should stay. The
    database is DADA2's example of 100 16S genes.
  job:
    Forward raw reads:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: amplicons
          location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/sam1F.fastq.gz
        - class: File
          identifier: virus
          location: package:iva/usr/lib/python3/dist-packages/iva/test_run_data/reads_1.fq.gz
    Reverse raw reads:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: amplicons
          location: package:r-bioc-dada2/usr/lib/R/site-library/dada2/extdata/sam1R.fastq.gz
        - class: File
          identifier: virus
          location: package:iva/usr/lib/python3/dist-packages/iva/test_run_data/reads_2.fq.gz
    rrna_databases: *genes
  outputs:
    multiqc_html_report:
      origin: derived from the input, which has 0.039556 million reads in each direction
      asserts:
        - has_text_matching: {expression: 'val="0\.03955(6|5999)\d*" class="[^"]*total_sequences', min: 2}
    cutadapt_report:
      origin: the pairs read are derived from the input; the rest is recorded from a run
      asserts:
        - has_line_matching: {expression: 'Total read pairs processed: +39,556'}
        - has_line_matching: {expression: 'Pairs written \(passing filters\): +38,638 .*'}
        - has_text_matching: {expression: 'Second read: Adapter[\s\S]*\n154\t'}  # near the end of the last table
    interlaced_reads:
      origin: >-
        derived from the input. Trimming leaves 1,389 pairs of amplicons, whose names start with M02273, and 37,249 of
        HIV. Up to 10 of the former may be missed (a run misses 1), and up to 100 of the latter may pass for ribosomal
      asserts:
        - has_text: {text: "@M02273:", min: 0, max: 20}
        - has_n_lines: {min: 297192, max: 298072}
        - has_text_matching:
            expression: '@MS2_10243:1:2112:15308:20956#74/1\n.+\n\+.*\n.+\n@MS2_10243:1:2112:15308:20956#74/2\n'
