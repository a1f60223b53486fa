- name: upstream
  data: upstream
  doc: The workflow's own test compares sizes only, so the unpolished input would pass it. The added checks do not.
  job:
    Assembly to be polished:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/genome-assembly/polish-with-long-reads/test-data/assembly.fasta
      filetype: fasta
      hashes:
        - {hash_function: SHA-256, hash_value: 69e55fbc2d25471a4d5cb507294eb546e5025e8c65efed285c74317819a99de1}
    long reads:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/genome-assembly/polish-with-long-reads/test-data/long_reads.fastqsanger.gz
      filetype: fastqsanger.gz
      hashes:
        - {hash_function: SHA-256, hash_value: fc6d71653a2198b6d7e319c6eb2dfe26e37727269726f1e15683dbdc32bf1b34}
    "minimap setting (for long reads) ": map-ont
  outputs:
    Assembly polished by long reads using Racon:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/genome-assembly/polish-with-long-reads/test-data/assembly_polished_by_long_reads.fasta
      hashes:
        - {hash_function: SHA-256, hash_value: 7f3e87e6726cfc1631a8dfef181ecdc04889b78fa521f0fce9ac95a19cbeffbe}
      compare: sim_size
      delta_frac: 0.2
  added_outputs:
    Assembly polished by long reads using Racon:
      origin: published, as upstream's expected file
      checksum: sha256$7f3e87e6726cfc1631a8dfef181ecdc04889b78fa521f0fce9ac95a19cbeffbe
      asserts:
        - has_text: {text: ">contig_", n: 3}
        - has_text: {text: ">contig_3 LN:i:41146 "}
