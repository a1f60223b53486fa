- name: upstream
  data: upstream
  doc: The tutorial's own test, on Illumina and MinION reads of Escherichia coli C. It gives no checksum for them.
  resources: {threads: 8, memory: 32G, time: 12h}
  job:
    Forward reads:
      class: File
      location: https://zenodo.org/records/940733/files/illumina_f.fq
    Reverse Reads:
      class: File
      location: https://zenodo.org/records/940733/files/illumina_r.fq
    Long Reads:
      class: File
      location: https://zenodo.org/records/940733/files/minion_2d.fq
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

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: a chromosome of 25 genes, two of which are one repeat, and a plasmid of 4. Short
    reads cover them 31 times, and long reads with 10% errors 10 times.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.py}
  job:
    Forward reads:
      class: File
      location: prepared:forward.fastq
      hashes: [{hash_function: SHA-256, hash_value: f2bc8cdd7adccae9156f43b71165569ce6243dc1fc1d7da9e041ec9a82a47657}]
    Reverse Reads:
      class: File
      location: prepared:reverse.fastq
      hashes: [{hash_function: SHA-256, hash_value: 52b3335e77c2ae25546debfb1299222ee6aad710be8d62f3e1ee71d31613c846}]
    Long Reads:
      class: File
      location: prepared:long.fastq
      hashes: [{hash_function: SHA-256, hash_value: f37e14ea7c7be7eb7772034091160c749355d61f4c4a9639e8a1d492db6cbe09}]
    kmers: "53,77"
  outputs:
    quality_report:
      origin: derived from the input, whose two files have about half G and C
      asserts:
        - has_text_matching: {expression: 'percent_gc.{0,160}"val">(49|50|51)%', n: 2}
    assembly:
      origin: derived from the simulation, whose two circles have these lengths
      asserts:
        - has_line_matching: {expression: '>.*', n: 2}
        - has_line_matching: {expression: '>\S+ length=(28190|4708) .*circular=true.*', n: 2}
    ffn:
      origin: derived from the simulation, which has 29 genes. The start of each circle may cut one
      asserts:
        - has_line_matching: {expression: '>PROKKA_\d{4}0 (?!hypothetical).+', min: 27, max: 31}
        - has_text: {text: " 1-deoxy-D-xylulose 5-phosphate reductoisomerase\n"}
    gbk:
      origin: derived as for ffn
      asserts:
        - has_line_matching: {expression: 'LOCUS +\S+ +(28190|4708) bp .*', n: 2}
        - has_line_matching: {expression: ' {5}CDS .*', min: 27, max: 33}
    tbl:
      origin: derived as for ffn
      asserts:
        - has_line_matching: {expression: '\d+\t\d+\tCDS', min: 27, max: 33}
        - has_line: {line: "\t\t\tproduct\t1-deoxy-D-xylulose 5-phosphate reductoisomerase"}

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
    kmers: "53,99"
  outputs:
    quality_report:
      origin: derived from the input, whose two files have 0.05 million reads each
      asserts:
        - has_text_matching: {expression: 'total_sequences.{0,160}"val">0\.1<', n: 2}
    assembly:
      origin: >-
        plasmid B, of 5,153 bases, is published as complete; the longest contig is recorded from a run, with 47,248
        bases. Plasmid E is published as complete too, but the reference does not close it with these two k-mer lengths
      asserts:
        - has_line_matching: {expression: '>\S+ length=5153 .*circular=true'}
        - has_line_matching: {expression: '>\S+ length=([4-9]\d{4}|[12]\d{5})( .*)?', min: 1}
    ffn:
      origin: recorded from a run, which finds 214 genes in the plasmids' 230 kb
      asserts:
        - has_line_matching: {expression: '>PROKKA_\d{4}0 .+', min: 190, max: 330}
        - has_text: {text: "5'-nucleotidase / UDP-sugar hydrolase"}
        - has_text: {text: UDP-glucose 4-epimerase}
    gbk:
      origin: derived from plasmid B, and from the workflow's name for the organism
      asserts:
        - has_line_matching: {expression: 'LOCUS +\S+ +5153 bp .*'}
        - has_text: {text: '/strain="C-1"'}
    tbl:
      origin: recorded from a run. The EC numbers are those of the two enzymes above
      asserts:
        - has_line_matching: {expression: '\d+\t\d+\tCDS', min: 190, max: 330}
        - has_line: {line: "\t\t\tEC_number\t3.6.1.45"}
        - has_line: {line: "\t\t\tEC_number\t5.1.3.2"}
        - has_line: {line: "\t\t\tproduct\t5'-nucleotidase / UDP-sugar hydrolase"}
