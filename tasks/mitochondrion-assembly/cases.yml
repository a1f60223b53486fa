- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test: HiFi reads of the hawkmoth Theretra latreillii lucasii. The checksum is from the IWC's test
    of the same workflow, which reads the same address. The tutorial's check of the GenBank file is misspelt (`assert`,
    `has_n_line`), so Planemo never makes it; it is under `added_outputs`.
  job:
    Collection of Pacbio Data:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: pacbio_01.fasta.gz
          location: https://zenodo.org/records/10454765/files/pacbio_01.fasta.gz?download=1
          hashes: [{hash_function: SHA-1, hash_value: 2a202c392647de30904c8886bf42c0f948b28797}]
    Species name (latin name): Theretra latreillii lucasii
    Email adress: iwc@galaxyproject.org
  outputs:
    contigs_stats:
      asserts:
        - has_text: {text: "15316\t36\tTrue"}
    mitogenome_coverage:
      asserts:
        - has_size: {value: 19000, delta: 2000}
    mitogenome_annotation:
      asserts:
        - has_size: {value: 68000, delta: 5000}
  added_outputs:
    mitogenome_genbank:
      origin: published, in the IWC's test of the same workflow
      asserts:
        - has_n_lines: {n: 480}
