- name: simulated
  data: substitute
  doc: >-
    400 simulated reads, of which 100 are mitochondrial. The relative's genome is the real human one. The animal's
    differs from it at 8% of its bases and by two long changes, and its nucleus holds an old copy of a part.
  prepare:
    script: test-data/simulate.py
    job:
      human: {class: File, location: "package:minimap2/usr/share/doc/minimap2/test/MT-human.fa.gz"}
  job:
    Collection of Pacbio Data:
      class: Collection
      collection_type: list
      elements:
        - class: File
          identifier: reads
          location: prepared:reads.fasta.gz
          hashes: [{hash_function: SHA-256, hash_value: fae1c50ec0c60cae9178d897bc6e3b592fa340eb1c45de074009e380f0999dda}]
    related_mitogenome:
      class: File
      location: prepared:relative.fasta
      hashes: [{hash_function: SHA-256, hash_value: 7f1ecd5da1655e84629f47daef4a36e64635d9c0ea9e260a91f4010859528621}]
    Species name (latin name): Animal simulatum
    Assembly Name: simulated
    Email adress: nobody@example.org
    Genetic Code: "2"
  outputs:
    Compressed Mitogenome:
      origin: derived from the input, as the genome that simulate.py makes
      decompress: true
      asserts:
        - has_text: {text: ">", n: 1}
        - has_line_matching: {expression: "GATGACAGGTCAATAAGCCTATTAACCACT[ACGT]{16779}CACGTTCCCCTTAAATAAGACATCAAGATG"}
        - has_text: {text: AAGCTAAGCCCTTACTAGCCCAATGGGACTTAAACCCACAAACACTTAGTTAACAGCTCTGATCTTCACC}
        - has_text: {text: TGCACGACAACACATAAGGACCGACCAATCCCATGCCTATCATATAGTAAAACCCAGCCC}
        - has_text: {text: TCATACCGAGAACTAGAAAATGTCCATCGTCCTTTCCCGGTGATTTACTCAAGACCACGA}
