- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: three replicates on two small chromosomes. Each has 55 of 135 sites, and 27 are
    in two or more. A peak may have a second summit. It runs anywhere.
  prepare: {script: test-data/simulate.py}
  job:
    n rmDup BAMSR:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: rep1
        location: prepared:rep1.bam
        hashes: [{hash_function: SHA-256, hash_value: 0f957c48d13a7ef77e1fd5597c4b762694dba5adca30b50627b31a8c9c6f5259}]
      - class: File
        identifier: rep2
        location: prepared:rep2.bam
        hashes: [{hash_function: SHA-256, hash_value: afcedb4e3ea10fffa3cd77abbd96ec622b51bbf7146f0d7e6de4fdffb3b1da92}]
      - class: File
        identifier: rep3
        location: prepared:rep3.bam
        hashes: [{hash_function: SHA-256, hash_value: fb811156d79c1325026e8703b11854d5ddda10e9b408f8858a51bfec354b7074}]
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
            - has_line_matching: {expression: 'chrA\t79\d{3}\t79\d{3}\t.*'}
            - has_line_matching: {expression: 'chrB\t194\d{3}\t194\d{3}\t.*'}
            - has_line_matching: {expression: 'chrA\t44\d{3}\t44\d{3}\t.*', negate: true}
        rep2:
          asserts:
            - has_n_lines: {min: 55, max: 65}
            - has_line_matching: {expression: 'chrA\t69\d{3}\t69\d{3}\t.*'}
            - has_line_matching: {expression: 'chrB\t148\d{3}\t148\d{3}\t.*'}
            - has_line_matching: {expression: 'chrA\t44\d{3}\t44\d{3}\t.*', negate: true}
        rep3:
          asserts:
            - has_n_lines: {min: 55, max: 65}
            - has_line_matching: {expression: 'chrA\t44\d{3}\t44\d{3}\t.*'}
            - has_line_matching: {expression: 'chrB\t274\d{3}\t274\d{3}\t.*'}
            - has_line_matching: {expression: 'chrA\t69\d{3}\t69\d{3}\t.*', negate: true}
    merged_macs2_narrowPeaks:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {min: 135, max: 155}
        - has_line_matching: {expression: 'chrA\t44\d{3}\t44\d{3}\t.*'}
        - has_line_matching: {expression: 'chrA\t273\d{3}\t273\d{3}\t.*'}
    shared_narrowPeak:
      origin: derived from the simulation
      asserts:
        - has_n_lines: {min: 27, max: 33}
        - has_line_matching: {expression: 'chrA\t173\d{3}\t173\d{3}\t.*'}
        - has_line_matching: {expression: 'chrA\t273\d{3}\t273\d{3}\t.*'}
        - has_line_matching: {expression: 'chrA\t44\d{3}\t44\d{3}\t.*', negate: true}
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
        - has_text: {text: "chrA\t10000\t323."}
        - has_text: {text: "chrA\t340000\t300."}
        - has_text: {text: "chrB\t270000\t186."}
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
    n rmDup BAMSR:
      class: Collection
      collection_type: list
      elements:
      - class: File
        identifier: rep1
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/ChIP_SR_rep1.bam
        hashes: [{hash_function: SHA-256, hash_value: 4b8e9194587205df606a8c2abe19b7920e3756040522ad9d210f942d6639e8cd}]
        dbkey: mm10
      - class: File
        identifier: rep2
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/ChIP_SR_rep2.bam
        hashes: [{hash_function: SHA-256, hash_value: b6c955b9df4b7185378d9617261293e01b11cf91ae8035e0bb70b4143925299c}]
        dbkey: mm10
      - class: File
        identifier: rep3
        location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/epigenetics/consensus-peaks/test-data/ChIP_SR_rep3.bam
        hashes: [{hash_function: SHA-256, hash_value: 44db6ea570981268da5eb88bd2fed1f40abed47c4b18c3fd6f98ffc3cdbac361}]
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
              n: 3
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
            - has_text: {text: "chr2\t74665782\t74666237\t"}
            - has_text: {text: "chr2\t74667857\t74668087\t"}
            - has_text: {text: "chr2\t74669806\t74670191\t"}
        rep2:
          asserts:
            - has_text: {text: "chr2\t74664715\t74665274\t"}
            - has_text: {text: "chr2\t74667970\t74668628\t"}
            - has_text: {text: "chr2\t74669779\t74670344\t"}
        rep3:
          asserts:
            - has_text: {text: "chr2\t74664730\t74665357\t"}
            - has_text: {text: "chr2\t74667795\t74668084\t"}
            - has_text: {text: "chr2\t74669874\t74670378\t"}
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
        - has_text_matching: {expression: 'data-sorting-val="3(\.0)?" class="data-coloured macs2-peak_count', n: 3}
        - has_text_matching: {expression: 'data-sorting-val="4(\.0)?" class="data-coloured macs2-peak_count', n: 1}
