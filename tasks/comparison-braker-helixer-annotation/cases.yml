- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. It writes two `text` keys in one assertion, so Planemo checks only the second; both are
    here. It also lists `helixer output` with no assertion, and gives the BAM file the type `fasta`. OMAmer's database
    is an input here. No checksum is known for any input.
  job:
    Genome sequence:
      class: File
      location: https://zenodo.org/records/15051665/files/genome_masked.fasta
      filetype: fasta
    Alignments from RNA-seq:
      class: File
      location: https://zenodo.org/records/14770765/files/RNASeq_braker.bam
      filetype: bam
    Protein sequences:
      class: File
      location: https://zenodo.org/records/14770765/files/swissprot_subset.fasta
      filetype: fasta
    family_database:
      class: File
      location: https://omabrowser.org/All/LUCA-v2.0.0.h5
  outputs:
    predicted proteins Helixer annotation:
      asserts:
        - has_n_lines: {n: "140918"}
    busco gff predicted proteins Helixer:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
    busco missing predicted proteins Helixer:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
    busco table predicted proteins Helixer:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
    busco sum predicted proteins Helixer:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
    omark detail sum Helixer annotation:
      asserts:
        - has_text: {text: "Mucorineae"}
    predicted proteins Braker3 annotation:
      asserts:
        - has_n_lines: {n: "110730"}
    omark detail sum Braker3 annotation:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
    busco image predicted proteins Braker3:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
    busco gff predicted proteins Braker3:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
    busco sum predicted proteins Braker3:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
    busco table predicted proteins Braker3:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
    busco missing predicted proteins Braker3:
      asserts:
        - has_text: {text: "# BUSCO version is: 5.8.0"}
        - has_text: {text: "mucorales_odb10"}
