format: 1
title: Map paired reads to a genome and filter the alignments
benchmark: gtn
origin: Galaxy Training Network, sequence-analysis/mapping (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/b653b660d83e06b8165039ff123d1e49d92751d2/topics/sequence-analysis/tutorials/mapping/workflows/mapping.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/6b4b0f1e0e7fceee4a94c8fcb6654f9c5dd8cc72/topics/sequence-analysis/tutorials/mapping/workflows/mapping-tests.yml
tools:
  multiqc:
    source: pypi
    version: "1.19"
    reason: PyPI has no wheel of 1.9, which the workflow pins. Releases after 1.19 bring a browser engine with them.
data_packages: [bowtie2-examples]
optional_steps:
  browse: JBrowse 1 is only on bioconda, and no checked output depends on it.
# The workflow's input has no label, Galaxy supplies the genome, and the report is not among its labelled outputs.
beyond_workflow: [reads, genome, aligner_index, quality_report]
# The cleaning and the aligner are the agent's choice, so only what they leave alike is compared.
scoring:
  outputs:
    quality_report.html:
      metric: numbers
      combine: lowest
      derives_from: inputs
      numbers:
        # A report may show the cleaned reads too. FastQC rounds down.
        GC_fraction: {weight: 0, optional: true}
        GC:
          patterns: '%GC&lt;/td&gt;&lt;td&gt;(\d{1,3})'  # FastQC's pages, inside frames
          names: [GC, GC content, GC percent, percent GC, mean GC]
          formula: 100 * GC_fraction
          absolute: 1.5
          optional: true
          among: 8
        millions: &millions  # of reads in each file, which MultiQC shows rounded
          patterns: '<td val="([\d.e-]{1,30})" class="[^"]{0,40}fastqc[^"]{0,40}-total_sequences'
          tolerance: 0.001
          optional: true
          among: 8
        reads:
          names: [total sequences, total reads, number of reads, read count, reads]
          against: [1e6 * millions, 2e6 * millions]
          tolerance: 0.02
          optional: true
          among: 8
    mapping_stats.txt:
      metric: numbers
      weight: 2
      combine: lowest
      derives_from: map
      numbers:
        sequences: &sequences
          patterns: '^(\d{1,12}) \+ 0 primary$'
          names: [raw total sequences, total sequences, number of sequences, sequences, num seqs, num seq, total reads,
                  number of reads, reads, alignments, records, count]
          weight: 0
        mapped: &mapped {names: [reads mapped, mapped reads, mapped, aligned reads, aligned], weight: 0, optional: true}
        percent_mapped: &percent_mapped
          patterns:
            - '([\d.]{1,8})% overall alignment rate'  # Bowtie2
            - '\d mapped \(([\d.]{1,8})%'  # samtools flagstat, in its three formats
            - '^([\d.]{1,8})%\t\S+\tmapped %'
            - '"mapped %": ([\d.]{1,8})'
            - '(?i)^(?:reads )?(?:mapped|aligned)[^(\n]{0,60}\(([\d.]{1,8}) ?%'  # bamtools stats, and lines like its
          names: [overall alignment rate, alignment rate, mapping rate, percent mapped]
          formula: 100 * mapped / sequences
          tolerance: 0.04
          optional: true
        # BWA's own log does not say how many reads aligned, but how far apart the mates did.
        usual_insert: {file: bam_stats.txt, names: insert size average, weight: 0, optional: true}
        insert:
          patterns: ['orientation FR\.\.\.\n.*\n.*\n.*mean and std.dev: \(([\d.]{1,8})', 'external isize from \d+ pairs: ([\d.]{1,8})']
          against: usual_insert
          tolerance: 0.06
          optional: true
    bam_stats.txt:
      metric: numbers
      combine: lowest
      tolerance: 0.07
      derives_from: map
      numbers:
        millions: &raw {<<: *millions, file: quality_report.html, weight: 0}
        mapped: *mapped
        mapped_length: {names: bases mapped, weight: 0, optional: true}
        # The more reads one cleaning drops, the more two cleanings differ: of lambda's 20,000, they keep from 4 to all.
        # Reads that did not align may be left out.
        sequences: {<<: *sequences, weight: 1, against: [sequences, mapped], absolute: 1.25 * (2e6 * millions - sequences)}
        length: &length
          names: [total length, total bases, total sequence length, total read length, total bp, sum len, bases, length, bp]
          against: [length, mapped_length]
          absolute: 1.25 * (2e6 * millions - sequences) * length / sequences
    filtered_bam_stats.txt:
      metric: numbers
      weight: 3
      combine: lowest
      tolerance: 0.05
      derives_from: map
      numbers:
        millions: *raw
        all: {<<: *sequences, file: bam_stats.txt}
        percent_mapped: {<<: *percent_mapped, file: mapping_stats.txt, formula: null, weight: 0}
        mapped: {<<: *mapped, names: [reads mapped, mapped reads], file: bam_stats.txt, formula: all * percent_mapped / 100}
        sequences: {<<: *sequences, weight: 1, absolute: 1.25 * (2e6 * millions - all)}
        length: {<<: *length, against: length, absolute: 1.25 * (2e6 * millions - all) * length / sequences}
        share_of_mapped: {formula: sequences / mapped, tolerance: 0.025, optional: true}
resources:
  threads: 2
  memory: 4G
  time: 15m
