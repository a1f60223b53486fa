- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test. Galaxy's BLAST database of RefSeq mitochondria is an input here; NCBI replaces that file
    with each release. No checksum is known for either input.
  job:
    Scaffolded assembly (fasta):
      class: File
      location: https://zenodo.org/records/13327557/files/Scaffolded_assembly.fasta?download=1
      filetype: fasta
    Database for Kraken2: viral2019-03
    mitochondrial_database:
      class: File
      location: https://ftp.ncbi.nlm.nih.gov/blast/db/mito.tar.gz
  outputs:
    mito_scaff_names:
      asserts:
        - has_text: {text: "scaffold_82"}
    final decontaminated assembly:
      decompress: true
      asserts:
        - not_has_text: {text: "scaffold_200"}
    contaminants_table:
      asserts:
        - has_text: {text: "scaffold_200"}
