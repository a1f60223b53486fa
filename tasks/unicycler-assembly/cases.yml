- name: upstream
  data: upstream
  doc: The tutorial's own test, on Illumina and MinION reads of Escherichia coli C. No checksum is published for them.
  resources: {threads: 8, memory: 32G, time: 12h}
  job:
    Forward reads:
      class: File
      location: https://zenodo.org/api/files/0b6b7422-42dc-489e-9567-a9de12c6972e/illumina_f.fq
    Reverse Reads:
      class: File
      location: https://zenodo.org/api/files/0b6b7422-42dc-489e-9567-a9de12c6972e/illumina_r.fq
    Long Reads:
      class: File
      location: https://zenodo.org/api/files/0b6b7422-42dc-489e-9567-a9de12c6972e/minion_2d.fq
  outputs:
    ffn:
      asserts:
        - has_text:
            text: ">PROKKA_00010 chromosomal replication initiator protein DnaA; DNA-binding transcriptional dual regulator"
    gbk:
      asserts:
        - has_line: {line: "     CDS             70..1404"}
    tbl:
      asserts:
        - has_text: {text: "\t\t\tproduct\tDNA polymerase III, holoenzyme"}

- name: shigella-plasmids
  data: substitute
  doc: >-
    Unicycler's sample data, by Ryan Wick: 50,200 short pairs and a few long reads, all simulated from plasmids A, B and
    E of Shigella sonnei 53G (NC_016833, NC_016823 and NC_016834). Upstream's assertions are about a chromosome, so they
    do not apply.
  job:
    Forward reads:
      class: File
      location: package:unicycler-data/usr/share/unicycler-data/sample_data/short_reads_1.fastq.gz
    Reverse Reads:
      class: File
      location: package:unicycler-data/usr/share/unicycler-data/sample_data/short_reads_2.fastq.gz
    Long Reads:
      class: File
      location: package:unicycler-data/usr/share/unicycler-data/sample_data/long_reads_low_depth.fastq.gz
  outputs:
    quality_report:
      origin: derived from the input, whose two files have 0.0502 million reads each
      asserts:
        - has_text: {text: '<td val="0.0502" class="data-coloured mqc-generalstats-fastqc-total_sequences', n: 2}
    assembly:
      origin: >-
        published with the data: short reads complete only plasmid B, of 5,153 bases, and with these long reads plasmid
        E, of 8,953, is complete too
      asserts:
        - has_line_matching: {expression: '>\S+ length=5153 .*circular=true'}
        - has_line_matching: {expression: '>\S+ length=8953 .*circular=true'}
    ffn: {asserts: [{has_text: {text: ">PROKKA_00010 "}}]}
    gbk: {asserts: [{has_text: {text: "5153 bp"}}]}
    tbl: {asserts: [{has_text: {text: "PROKKA_00010"}}]}
