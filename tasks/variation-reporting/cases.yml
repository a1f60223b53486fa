- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: three samples that share variants, some of which fail each threshold. Upstream's
    test has one sample that is flagged already, so it shows neither the thresholds nor the summaries. It runs anywhere.
  prepare: {script: test-data/simulate.py}
  job:
    AF Filter: 0.1
    DP Filter: 30
    DP_ALT Filter: 8
    Variation data to report:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: day1
        location: prepared:day1.vcf
        hashes: [{hash_function: SHA-256, hash_value: 0082d2482cfec97d59a905b656a7ff73dddf3a4659a95f047ec32f1ed97ebb02}]
      - class: File
        identifier: day5
        location: prepared:day5.vcf
        hashes: [{hash_function: SHA-256, hash_value: 33f17be08da2d33b75dc29af398c8804d78a846cc02f61547b777d8e2ae5c56e}]
      - class: File
        identifier: day9
        location: prepared:day9.vcf
        hashes: [{hash_function: SHA-256, hash_value: e56c5e69b9936de88860c84a41dd7b729cb10621708002abd1b9f98ca11a510f}]
  outputs:
    af_recalculated:
      origin: derived from the input, by solutions/python.sh
      element_tests:
        day1:
          asserts:
            - has_n_lines: {n: 102}
            - has_text: {text: "virus\t329\tPASS\tT\tG\t387"}
            - has_text: {text: "virus\t1504\tsb_fdr;min_af_0.1Xmin_dp_30Xmin_dp_alt_8\tA\tG\t23"}
            - has_text: {text: "183,91,17,20\t3\tMODERATE\tMISSENSE\tNON_SYNONYMOUS_CODING\tpol\taAc/aGc\tN924S\tpol_t1\t17\t20"}
        day5:
          asserts:
            - has_n_lines: {n: 114}
            - has_text: {text: "virus\t329\tPASS\tT\tG\t93"}
            - has_text: {text: "virus\t2255\tsb_fdr;min_af_0.1Xmin_dp_30Xmin_dp_alt_8\tA\tG\t37"}
            - has_text: {text: "9,6,1,1\t5\tLOW\tSILENT\tSYNONYMOUS_CODING\tpol\ttcG/tcA\tS947\tpol_t1\t1\t1"}
        day9:
          asserts:
            - has_n_lines: {n: 120}
            - has_text: {text: "virus\t329\tPASS\tT\tG\t361"}
            - has_text: {text: "virus\t2112\tsb_fdr;min_af_0.1Xmin_dp_30Xmin_dp_alt_8\tT\tC\t17"}
            - has_text: {text: "190,217,45,25\t1\tMODERATE\tMISSENSE\tNON_SYNONYMOUS_CODING\tpol\taAc/aGc\tN924S\tpol_t1\t45\t25"}
    all_variants_all_samples:
      origin: derived from the input, by solutions/python.sh
      asserts:
        - has_n_lines: {n: 270}
        - has_text: {text: "day1\tvirus\t329\tPASS\tT\tG\t387\t0.656331\t0.400517\t41,92,78,176\t4"}
        - has_text: {text: "day1\tvirus\t392\tmin_af_0.1Xmin_dp_30Xmin_dp_alt_8\tA\tT\t37\t0.081081\t0.054054"}
    by_variant_report:
      origin: derived from the input, by solutions/python.sh
      asserts:
        - has_n_lines: {n: 89}
        - has_text: {text: "329\tT\tG\tMODERATE\tMISSENSE\tNON_SYNONYMOUS_CODING\tpol\tgTc/gGc\tV10G\tpol_t1"}
        - has_text: {text: "3\t0.037904\t0.967742\tday5\tday1,day5,day9\t0.967742,0.942529,0.037904\tT>G"}
    combined_variant_report:
      origin: derived from the input, by solutions/python.sh
      asserts:
        - has_n_lines: {n: 232}
        - has_text: {text: "day1\t1504\tPASS\tA\tT\t303\t0.561056\t0.537954\t3\t63,70,75,95"}
        - has_text: {text: "pol_t1\t0.124378\t0.561056\t2\t2\tA>T"}
    variants_for_plotting:
      origin: derived from the input, by solutions/python.sh
      element_tests:
        day1:
          asserts:
            - has_n_lines: {n: 68}
            - has_text: {text: "day1\tvirus\t329\tPASS\tT\tG\t387"}
            - has_text: {text: "day1\tvirus\t1656\tmin_af_0.1Xmin_dp_30Xmin_dp_alt_8\tC\tT\t577"}
            - has_text: {text: "41,92,78,176\t4\tMODERATE\tMISSENSE\tNON_SYNONYMOUS_CODING\tpol\tgTc/gGc\tV10G\tpol_t1"}
        day5:
          asserts:
            - has_n_lines: {n: 69}
            - has_text: {text: "day5\tvirus\t329\tPASS\tT\tG\t93"}
            - has_text: {text: "day5\tvirus\t1961\tmin_af_0.1Xmin_dp_30Xmin_dp_alt_8\tG\tT\t27"}
            - has_text: {text: "29,50,8,6\t0\tMODERATE\tMISSENSE\tNON_SYNONYMOUS_CODING\tpol\tgTc/gGc\tV10G\tpol_t1"}
        day9:
          asserts:
            - has_n_lines: {n: 70}
            - has_text: {text: "day9\tvirus\t329\tPASS\tT\tG\t361"}
            - has_text: {text: "day9\tvirus\t725\tmin_af_0.1Xmin_dp_30Xmin_dp_alt_8\tT\tG\t897"}
            - has_text: {text: "16,7,208,130\t4\tMODERATE\tMISSENSE\tNON_SYNONYMOUS_CODING\tpol\tgTc/gGc\tV10G\tpol_t1"}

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
