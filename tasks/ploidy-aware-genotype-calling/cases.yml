- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: a tetraploid of 8,000 bases with three genes and 38 variants. Eight false ones
    lie in duplicates or improper pairs. Upstream's test has two variants, too few to score. It runs anywhere.
  prepare: {script: test-data/simulate.py}
  job:
    Paired Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          collection_type: paired
          identifier: plant
          elements:
            - class: File
              identifier: forward
              location: prepared:forward.fastq
              hashes: [{hash_function: SHA-256, hash_value: b9085d2d955a85be45fe8db811d197cf27adcbe1f416441624d789a1044edcf2}]
            - class: File
              identifier: reverse
              location: prepared:reverse.fastq
              hashes: [{hash_function: SHA-256, hash_value: bb8d4ad057559d343637722fccb45ea79b5e071c0dd41334eb2f0aedf73a1ee7}]
    Reference Genome fasta:
      class: File
      location: prepared:genome.fasta
      hashes: [{hash_function: SHA-256, hash_value: 7c66dd9e8e89da9e81cdcf67fd574e6ba81d57bdc512fb69e7fab2317e4c18cf}]
    Annotation GTF:
      class: File
      location: prepared:genes.gtf
      hashes: [{hash_function: SHA-256, hash_value: 0a6720fa2b6b867685daeae30c8cce02b1a904bebc6c38c150c5d7232deef2f6}]
    Set Ploidy for FreeBayes Variant Calling: 4
  outputs:
    fastp HTML report:
      origin: derived from the prompt
      element_tests:
        plant:
          asserts:
            - has_text_matching: {expression: '(?is)before.*reads'}
            - has_text_matching: {expression: '(?is)after.*reads'}
    Preprocessing and mapping reports:
      origin: derived from the prompt
      asserts:
        - has_text_matching: {expression: '(?i)mapped'}
        - has_text_matching: {expression: '(?i)duplicat'}
    SnpEff variants:
      origin: derived from the simulation
      asserts:
        - has_line_matching: {expression: 'chr1\t.*', n: 38}
        - has_line_matching: {expression: 'chr1\t983\t\.\tA\tG\t.*\t0/0/0/1:.*'}
        - has_line_matching: {expression: 'chr1\t1583\t\.\tA\tC\t.*\t0/0/1/1:.*'}
        - has_line_matching: {expression: 'chr1\t623\t\.\tG\tA\t.*\t0/1/1/1:.*'}
        - has_line_matching: {expression: 'chr1\t2782\t\.\tA\tC\t.*\t1/1/1/1:.*'}
    SnpEff eff reports:
      origin: derived from the simulation
      asserts:
        - has_text: {text: NON_SYNONYMOUS_CODING}
        - has_text: {text: FRAME_SHIFT}
    Annotated Variants:
      origin: derived from the simulation, by translating its genes
      asserts:
        - has_n_lines: {n: 39}
        - has_n_columns: {n: 19}
        - has_text: {text: "\tFRAME_SHIFT\t", n: 2}
        - has_line_matching: {expression: 'plant\tchr1\t623\t.*\talbA\t\S+\tG8E\talbA_t1'}
        - has_line_matching: {expression: 'plant\tchr1\t2901\t.*\tborB\t\S+\tL467Q\tborB_t1'}
        - has_line_matching: {expression: 'plant\tchr1\t6623\t.*\tcymC\t\S+\tM375L\tcymC_t1'}

- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: 300 pairs from a synthetic genome of 2,000 bases with one gene.
  job:
    Paired Collection:
      class: Collection
      collection_type: list:paired
      elements:
        - class: Collection
          collection_type: paired
          identifier: sample1
          elements:
            - class: File
              identifier: forward
              location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/ploidy-aware-genotype-calling/test-data/sample1_R1.fastq.gz
              hashes: [{hash_function: SHA-256, hash_value: 4eb67bb0f7d64c678e3557d826c3f4579596fdc2a2c10c131e8efb249d22f9e8}]
              filetype: fastqsanger.gz
            - class: File
              identifier: reverse
              location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/ploidy-aware-genotype-calling/test-data/sample1_R2.fastq.gz
              hashes: [{hash_function: SHA-256, hash_value: 1c4cf7bbad51fff5464dc05d44c6aa972c98994460c1283d56655629aa442af6}]
              filetype: fastqsanger.gz
    Reference Genome fasta:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/ploidy-aware-genotype-calling/test-data/reference.fasta
      hashes: [{hash_function: SHA-256, hash_value: 178e44f566c260a5e37ff59c02e6b15338a9799b54df380c7b148cf7886f60cd}]
      filetype: fasta
    Annotation GTF:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/ploidy-aware-genotype-calling/test-data/annotation.gtf
      hashes: [{hash_function: SHA-256, hash_value: f4ff60fafe614803425f6dbabf475a04efa8a06c931c0b772a814df58d741e62}]
      filetype: gtf
    Set Ploidy for FreeBayes Variant Calling: 2
  outputs:
    fastp HTML report:
      class: Collection
      element_tests:
        sample1:
          asserts:
            has_text:
              text: "<tr><td class='col1'>total reads:</td><td class='col2'>600</td></tr>"
    Preprocessing and mapping reports:
      asserts:
        has_text:
          text: "MultiQC Report"
    SnpEff variants:
      asserts:
        - that: has_text
          text: "##fileformat=VCFv4.2"
        - that: has_text
          text: "##contig=<ID=chr1,length=2000>"
        - that: has_n_lines
          n: 71
    SnpEff eff reports:
      asserts:
        - that: has_text
          text: "<td valign=top> <b> Number of variants processed <br> (i.e. after filter and non-variants) </b> </td>"
        - that: has_text
          text: "<td> 2 </td>"
    Annotated Variants:
      asserts:
        has_n_lines:
          n: 3
        has_n_columns:
          n: 19
        has_text:
          text: "chr1\t751\t.\tC\tG\t60\t1.0\t0\t60\t0.0\t4.31318\tLOW\tSILENT\tSYNONYMOUS_CODING\tSynGene1\tccC/ccG\tP184\tTRANS1"
