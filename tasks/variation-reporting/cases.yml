- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: 595 variants of run ERR3485802. It does not look at the tables for plotting; the added
    checks do.
  job:
    AF Filter: 0.05
    DP Filter: 1
    DP_ALT Filter: 10
    Variation data to report:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: filtered variants ERR3485802
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/variation-reporting/test-data/Variation%20data%20to%20report_filtered%20variants%20ERR3485802.vcf
        hashes: [{hash_function: SHA-1, hash_value: 2e8678ff28911100ad231d536a508937250176c9}]
  outputs:
    af_recalculated:
      class: Collection
      element_tests:
        filtered variants ERR3485802:
          location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/variation-reporting/test-data/af_recalculated.tabular
          hashes: [{hash_function: SHA-256, hash_value: 6a1701a1f6a0b5fe73c576bb0f8e7a54deab1e62ac8b7c7c510b76c272ec95ef}]
          compare: diff
          lines_diff: 6
    all_variants_all_samples:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/variation-reporting/test-data/all_variants_all_samples.tabular
      hashes: [{hash_function: SHA-256, hash_value: f14e8e3990a94e7239718b3be11c07b97e7d3dfe3d3f4bca657b509153a79ec4}]
      compare: diff
      lines_diff: 6
    by_variant_report:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/variation-reporting/test-data/by_variant_report.tabular
      hashes: [{hash_function: SHA-256, hash_value: c23935f7d721d55c861ea930924e2ba81471af312029391c7d2f12eb52a3054c}]
      compare: diff
      lines_diff: 6
    combined_variant_report:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/variant-calling/variation-reporting/test-data/combined_variant_report.tabular
      hashes: [{hash_function: SHA-256, hash_value: 9769df7c4d5913634ca16574c56bf0f08899a86b47afefe79421d7b940fae970}]
      compare: diff
      lines_diff: 6
  added_outputs:
    variants_for_plotting:
      origin: derived from upstream's expected files, in which 128 variants pass
      element_count: 1
      element_tests:
        filtered variants ERR3485802:
          asserts:
            - has_n_lines: {n: 129}
            - has_n_columns: {n: 17}
            - has_text: {text: "\tKP849471\t803\tPASS\tG\tT\t27\t1.0\t0,0,11,16\t0\t"}
