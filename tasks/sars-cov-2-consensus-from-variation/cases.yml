- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: the variants and alignments of run SRR11578257. The three thresholds keep their defaults.
  job:
    Reference genome:
      class: File
      location: 'https://zenodo.org/record/4555735/files/NC_045512.2_reference.fasta?download=1'
      hashes: [{hash_function: SHA-1, hash_value: db3759c2e1d9ce8827ba4aa1749e759313591240}]
    aligned reads data for depth calculation:
      class: Collection
      collection_type: 'list'
      elements:
      - identifier: SRR11578257
        class: File
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/sars-cov-2-variant-calling/sars-cov-2-consensus-from-variation/test-data/aligned_reads_for_coverage.bam
        hashes: [{hash_function: SHA-1, hash_value: fb632fc771f69772a4415fdf0ed16fdcd580882b}]
    Variant calls:
      class: Collection
      collection_type: 'list'
      elements:
      - identifier: SRR11578257
        class: File
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/sars-cov-2-variant-calling/sars-cov-2-consensus-from-variation/test-data/final_snpeff_annotated_variants.vcf
        hashes: [{hash_function: SHA-1, hash_value: edd0f9478e437c727acaea19407fe087e5adbdff}]
  outputs:
    multisample_consensus_fasta:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/sars-cov-2-variant-calling/sars-cov-2-consensus-from-variation/test-data/masked_consensus.fa
      hashes: [{hash_function: SHA-256, hash_value: 06029760b36bcaecb5e42be003953b39143677545eb7a47c2748515b246d1f5c}]
  added_outputs:
    multisample_consensus_fasta:
      origin: published, as upstream's expected file
      asserts:
        - has_line: {line: ">SRR11578257"}
        - has_text: {text: "N", n: 25493}
    applied variants:
      origin: derived from the input, in which nine passing variants reach 0.75
      asserts:
        - has_n_lines: {n: 10}
        - has_line: {line: "SRR11578257\t174\tG\tC"}
        - has_line: {line: "SRR11578257\t20209\tAGTAGAAATT\tA"}
        - not_has_text: {text: "\t6285\t"}
    masked regions:
      origin: derived from upstream's expected file, which has 36 runs of N and lacks nine bases from 20,210 on
      asserts:
        - has_n_lines: {n: 37}
        - has_line: {line: "SRR11578257\t1\t66"}
        - has_line: {line: "SRR11578257\t1321\t1593"}
        - has_line: {line: "SRR11578257\t26210\t29903"}
