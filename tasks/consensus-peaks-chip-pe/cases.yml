- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: three replicates on two small chromosomes. Each has 55 of 135 sites, and 27 are
    in two or more. A peak may have a second summit. It runs anywhere.
  prepare: {script: test-data/simulate.py}
  job:
    n rmDup BAMPE:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: rep1
        location: prepared:rep1.bam
        hashes: [{hash_function: SHA-256, hash_value: ac9a737cb88b2413a76614aea31e6e04037dd53e6f7e2b3bea95c44dd65e0b58}]
      - class: File
        identifier: rep2
        location: prepared:rep2.bam
        hashes: [{hash_function: SHA-256, hash_value: e8aca602f6cfdbfae0b3ae280e1ed6e1222e5a4c29b214529710653c6d677d78}]
      - class: File
        identifier: rep3
        location: prepared:rep3.bam
        hashes: [{hash_function: SHA-256, hash_value: b3355449cff83379f1f27fa526e633ad8b7e699b0a32b02995f50edb6379d24f}]
    Minimum number of overlap: 2
    effective_genome_size: 700000
    bin_size: 50
    chromosome_lengths:
      class: File
      location: prepared:lengths.txt
      hashes: [{hash_function: SHA-256, hash_value: 55938a2bb95b4a72570fa3d685e1c20cc6cce227e650c0a108acdb0be7c76de7}]
  outputs:
    individual_macs2_narrowPeaks:
      origin: derived from the simulation
      element_tests:
        rep1:
          asserts:
            - has_n_lines: {min: 55, max: 65}
            - has_line_matching: {expression: 'chrA\t14\d{3}\t14\d{3}\t.*'}
            - has_line_matching: {expression: 'chrB\t208\d{3}\t208\d{3}\t.*'}
            - has_line_matching: {expression: 'chrA\t24\d{3}\t24\d{3}\t.*', negate: true}
        rep2:
          asserts:
            - has_n_lines: {min: 55, max: 65}
            - has_line_matching: {expression: 'chrA\t24\d{3}\t24\d{3}\t.*'}
            - has_line_matching: {expression: 'chrB\t264\d{3}\t264\d{3}\t.*'}
            - has_line_matching: {expression: 'chrA\t14\d{3}\t14\d{3}\t.*', negate: true}
        rep3:
          asserts:
            - has_n_lines: {min: 55, max: 65}
            - has_line_matching: {expression: 'chrA\t83\d{3}\t83\d{3}\t.*'}
            - has_line_matching: {expression: 'chrB\t208\d{3}\t208\d{3}\t.*'}
            - has_line_matching: {expression: 'chrA\t14\d{3}\t14\d{3}\t.*', negate: true}
    merged_macs2_narrowPeaks:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {min: 135, max: 155}
        - has_line_matching: {expression: 'chrA\t14\d{3}\t14\d{3}\t.*'}
        - has_line_matching: {expression: 'chrB\t208\d{3}\t208\d{3}\t.*'}
    shared_narrowPeak:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {min: 27, max: 33}
        - has_line_matching: {expression: 'chrA\t83\d{3}\t83\d{3}\t.*'}
        - has_line_matching: {expression: 'chrB\t208\d{3}\t208\d{3}\t.*'}
        - has_line_matching: {expression: 'chrA\t14\d{3}\t14\d{3}\t.*', negate: true}
    average_bigwig:
      origin: derived from the input
      asserts:
        - has_text: {text: chrA}
        - has_text: {text: chrB}
        - has_size: {min: 5000}  # 14,000 bins
    window_means:
      origin: derived from the simulation, by adding up its fragments
      asserts:
        - has_n_lines: {n: 71}
        - has_text: {text: "chrA\t0\t373."}
        - has_text: {text: "chrA\t410000\t179."}
        - has_text: {text: "chrB\t270000\t235."}
    multiqc_output:
      origin: derived from the input
      asserts:
        - has_text: {text: rep1}
        - has_text: {text: rep2}
        - has_text: {text: rep3}

- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: three small replicates at one locus of mouse chromosome 2. Galaxy takes the lengths of mm10
    from its own tables; here they are an input, from the package of bedtools. Upstream counts the peaks, and the added
    checks say where they are.
  job:
    n rmDup BAMPE:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: rep1
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/rep1.bam
        hashes: [{hash_function: SHA-256, hash_value: 9efc69d9363ef9b14eec895174d35db91d7688682c633a75690d71a5aef7b6e6}]
        dbkey: mm10
      - class: File
        identifier: rep2
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/rep2.bam
        hashes: [{hash_function: SHA-256, hash_value: 3c09f0f8cb7a5a83debf818f396c6b77ebb222abb634a4372360b2af6c6a5452}]
        dbkey: mm10
      - class: File
        identifier: rep3
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/rep3.bam
        hashes: [{hash_function: SHA-256, hash_value: 98a8bdad86f53e79c07cd172bc184882d6da0f6ca27bf95457b4b8ae0752eb91}]
        dbkey: mm10
    Minimum number of overlap: 2
    effective_genome_size: 1870000000
    bin_size: 50
    chromosome_lengths:
      class: File
      location: package:bedtools/usr/share/bedtools/genomes/mouse.mm10.genome
  outputs:
    individual_macs2_narrowPeaks:
      class: Collection
      element_tests:
        rep1:
          asserts:
            has_n_lines:
              n: 3
        rep2:
          asserts:
            has_n_lines:
              n: 3
        rep3:
          asserts:
            has_n_lines:
              n: 2
    average_bigwig:
      asserts:
        has_size:
          value: 1290
          delta: 100
    merged_macs2_narrowPeaks:
      asserts:
        has_n_lines:
          n: 4
    multiqc_output:
      asserts:
        has_text:
          text: "MACS2: Fragment Length"
    shared_narrowPeak:
      asserts:
        has_n_lines:
          n: 2
  added_outputs:
    individual_macs2_narrowPeaks:
      origin: recorded from a run
      element_tests:
        rep1:
          asserts:
            - has_text: {text: "chr2\t74665755\t74666266\t"}
            - has_text: {text: "chr2\t74667820\t74668128\t"}
            - has_text: {text: "chr2\t74669793\t74670227\t"}
        rep2:
          asserts:
            - has_text: {text: "chr2\t74664738\t74665251\t"}
            - has_text: {text: "chr2\t74667980\t74668624\t"}
            - has_text: {text: "chr2\t74669805\t74670322\t"}
        rep3:
          asserts:
            - has_text: {text: "chr2\t74664727\t74665354\t"}
            - has_text: {text: "chr2\t74669860\t74670375\t"}
    merged_macs2_narrowPeaks:
      origin: recorded from a run, to the kilobase, since the ends of a peak depend on which reads are drawn
      asserts:
        - has_line_matching: {expression: 'chr2\t74664\d{3}\t74665\d{3}\t.*'}
        - has_line_matching: {expression: 'chr2\t74665\d{3}\t74666\d{3}\t.*'}
        - has_line_matching: {expression: 'chr2\t74667\d{3}\t74668\d{3}\t.*'}
        - has_line_matching: {expression: 'chr2\t74669\d{3}\t74670\d{3}\t.*'}
    shared_narrowPeak:
      origin: recorded from a run, to the kilobase, since the ends of a peak depend on which reads are drawn
      asserts:
        - has_line_matching: {expression: 'chr2\t74664\d{3}\t74665\d{3}\t.*'}
        - has_line_matching: {expression: 'chr2\t74669\d{3}\t74670\d{3}\t.*'}
    multiqc_output:
      origin: published, as upstream's numbers of peaks
      asserts:
        - has_text_matching: {expression: 'data-sorting-val="2(\.0)?" class="data-coloured macs2-peak_count', n: 1}
        - has_text_matching: {expression: 'data-sorting-val="3(\.0)?" class="data-coloured macs2-peak_count', n: 2}
        - has_text_matching: {expression: 'data-sorting-val="4(\.0)?" class="data-coloured macs2-peak_count', n: 1}
