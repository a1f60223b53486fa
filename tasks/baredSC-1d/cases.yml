- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 2,000 cells, of which 42% have an expression near 0.55 and the others near 1.7.
    With two Gaussians at most and short chains, it takes under a minute. It runs anywhere.
  prepare: {script: test-data/simulate.py}
  job:
    Tabular with raw expression values:
      class: File
      location: prepared:counts.tsv
      hashes: [{hash_function: SHA-256, hash_value: 8476f50f03eba75881a61fd9047bc265889b4047de36cb0f40a3dc8812ecd0f5}]
    Gene name: Gene1
    Maximum value in logNorm: '2.5'
    Maximum number of Gaussians to study: '2'
    First length of a chain: 20000
  outputs:
    baredsc_neff:
      origin: derived from the input, as one whole line with no less than the 200 that are asked for
      element_tests:
        split_file_000000.tabular: &enough {asserts: {has_text_matching: {expression: '^([2-9]\d\d|\d{4,})\.\d+\n'}}}
        split_file_000001.tabular: *enough
    baredsc_numpy:
      origin: derived from the input; a chain has 20,001 samples or more, each of 3n - 1 doubles for n Gaussians
      element_tests:
        split_file_000000.tabular: {asserts: {has_archive_member: {path: samples.npy, asserts: {has_size: {min: 320016}}}}}
        split_file_000001.tabular: {asserts: {has_archive_member: {path: samples.npy, asserts: {has_size: {min: 800040}}}}}
    baredsc_qc_plots:
      origin: derived from the input; the plot of traces has a panel of 150 pixels for each parameter, and one more
      element_tests:
        split_file_000001.tabular:
          element_tests:
            p: {asserts: {has_image_width: {width: 600}, has_image_height: {height: 900}}}
    combined_other_outputs:
      origin: derived from the simulation, whose mixture has a mean of 1.22
      element_tests:
        means: {asserts: {has_line_matching: {expression: '1\.[12]\d*e\+00', min: 13000}}}
    combined_pdf:
      origin: derived from the simulation, whose density is 0.68 at 0.54, 0.16 at 1.09 and 0.77 at 1.71
      asserts:
        - has_line: {line: "x\tlow\tmean\thigh\tmedian"}
        - has_line_matching: {expression: '0\.537[45]\d*\t\S+\t0\.[5-8]\d*\t.*'}
        - has_line_matching: {expression: '1\.087[45]\d*\t\S+\t0\.[01]\d*\t.*'}
        - has_line_matching: {expression: '1\.712[45]\d*\t\S+\t0\.[6-9]\d*\t.*'}
    combined_plot:
      origin: the size that the prompts ask for; a picture that is not blank
      asserts:
        - has_image_width: {width: 1920}
        - has_image_height: {height: 1440}
        - has_image_mean_intensity: {channel: 1, min: 100, max: 254.5}
    bins: {origin: derived from the input, asserts: {has_n_lines: {n: 101}, has_n_columns: {n: 6}}}
    cells: {origin: derived from the input, asserts: {has_line_matching: {expression: '\d+\t[0-2]\.\d+\t0\.\d+', n: 2000}}}

- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: counts that baredSC's authors drew from a known mixture for 2,361 cells. It mostly compares
    file sizes. The added checks look for the mixture's two modes. It takes about eight minutes, most of them for four
    Gaussians, whose chain needs a million samples.
  job:
    Tabular with raw expression values:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/scRNAseq/baredsc/test-data/nih3t3_generated_2d_2.txt
      hashes: [{hash_function: SHA-256, hash_value: 79ae57dcc80c77e70cddec83e364df6c0894ebee3d4fe38ecca3d0d22a890ea0}]
      filetype: tabular
    Gene name: 0.5_0_0_0.5_x
    Maximum value in logNorm: '2.5'
    Maximum number of Gaussians to study: '4'
  outputs:
    baredsc_numpy:
      class: Collection
      element_tests:
        split_file_000000.tabular:
          asserts:
            has_size:
              value: 1257919
              delta: 100000
        split_file_000001.tabular:
          asserts:
            has_size:
              value: 1601519
              delta: 100000
        split_file_000002.tabular:
          asserts:
            has_size:
              value: 2180423
              delta: 200000
        split_file_000003.tabular:
          asserts:
            has_size:
              value: 28234812
              delta: 2000000
    baredsc_qc_plots:
      class: Collection
      element_tests:
        split_file_000000.tabular:
          class: Collection
          element_tests:
            convergence:
              asserts:
                has_size:
                  value: 20304
                  delta: 1000
            corner:
              asserts:
                has_size:
                  value: 63603
                  delta: 6000
            p:
              asserts:
                has_size:
                  value: 45302
                  delta: 4000
        split_file_000001.tabular:
          class: Collection
          element_tests:
            convergence:
              asserts:
                has_size:
                  value: 27704
                  delta: 2000
            corner:
              asserts:
                has_size:
                  value: 387365
                  delta: 30000
            p:
              asserts:
                has_size:
                  value: 97623
                  delta: 90000
        split_file_000002.tabular:
          class: Collection
          element_tests:
            convergence:
              asserts:
                has_size:
                  value: 32463
                  delta: 3000
            corner:
              asserts:
                has_size:
                  value: 1103840
                  delta: 100000
            p:
              asserts:
                has_size:
                  value: 159797
                  delta: 10000
        split_file_000003.tabular:
          class: Collection
          element_tests:
            convergence:
              asserts:
                has_size:
                  value: 31343
                  delta: 3000
            corner:
              asserts:
                has_size:
                  value: 2139411
                  delta: 200000
            p:
              asserts:
                has_size:
                  value: 175774
                  delta: 10000
    baredsc_neff:
      class: Collection
      element_tests:
        split_file_000000.tabular:
          asserts:
            has_n_lines:
              n: 1
            has_line_matching:
              expression: "80[0-9][0-9].[0-9]*"
        split_file_000001.tabular:
          asserts:
            has_n_lines:
              n: 1
            has_line_matching:
              expression: "13[0-9][0-9].[0-9]*"
        split_file_000002.tabular:
          asserts:
            has_n_lines:
              n: 1
            has_line_matching:
              expression: "2[0-9][0-9].[0-9]*"
        split_file_000003.tabular:
          asserts:
            has_n_lines:
              n: 1
            has_line_matching:
              expression: "[7-9][0-9][0-9].[0-9]*"
    combined_other_outputs:
      class: Collection
      element_tests:
        individuals:
          asserts:
            has_size:
              value: 108407
              delta: 10000
        means:
          asserts:
            has_n_lines:
              n: 99998
              delta: 4000
            has_line_matching:
              expression: "6.[0-9]*e-01"
        posterior_andco:
          asserts:
            has_size:
              value: 197980
              delta: 10000
        posterior_individuals:
          asserts:
            has_size:
              value: 105262
              delta: 10000
        posterior_per_cell:
          asserts:
            has_n_lines:
              n: 2362
            has_line_matching:
              expression: "mu\tsd"
        with_posterior:
          asserts:
            has_size:
              value: 234303
              delta: 20000
    combined_pdf:
      asserts:
        has_line:
          line: "x\tlow\tmean\thigh\tmedian"
        has_text:
          text: "0.0125\t"
    combined_plot:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/scRNAseq/baredsc/test-data/combined_1d_plot.png
      hashes: [{hash_function: SHA-256, hash_value: 54728fa20c7e319501f9fd632d492b97806386e006e439c8647dbb145d84a7d8}]
      compare: sim_size
      delta_frac: 0.1
  added_outputs:
    baredsc_numpy:
      origin: derived from the input; a chain has 100,001 samples or more, each of 3n - 1 doubles for n Gaussians
      element_tests:
        split_file_000000.tabular:
          asserts: {has_archive_member: {path: samples.npy, asserts: {has_size: {min: 1600016}}}}
        split_file_000001.tabular:
          asserts: {has_archive_member: {path: samples.npy, asserts: {has_size: {min: 4000040}}}}
        split_file_000002.tabular:
          asserts: {has_archive_member: {path: samples.npy, asserts: {has_size: {min: 6400064}}}}
        split_file_000003.tabular:
          asserts: {has_archive_member: {path: samples.npy, asserts: {has_size: {min: 8800088}}}}
    baredsc_qc_plots:
      origin: derived from the input; the plot of traces has a panel of 150 pixels for each parameter, and one more
      element_tests:
        split_file_000000.tabular:
          element_tests:
            p: {asserts: {has_image_width: {width: 600}, has_image_height: {height: 450}}}
        split_file_000001.tabular:
          element_tests:
            p: {asserts: {has_image_width: {width: 600}, has_image_height: {height: 900}}}
        split_file_000002.tabular:
          element_tests:
            p: {asserts: {has_image_width: {width: 600}, has_image_height: {height: 1350}}}
        split_file_000003.tabular:
          element_tests:
            p: {asserts: {has_image_width: {width: 600}, has_image_height: {height: 1800}}}
    baredsc_neff:
      origin: derived from the input, as one whole line with no less than the 200 that are asked for
      element_tests:
        split_file_000000.tabular: {asserts: {has_text_matching: {expression: '^([2-9]\d\d|\d{4,})\.\d+\n'}}}
        split_file_000001.tabular: {asserts: {has_text_matching: {expression: '^([2-9]\d\d|\d{4,})\.\d+\n'}}}
        split_file_000002.tabular: {asserts: {has_text_matching: {expression: '^([2-9]\d\d|\d{4,})\.\d+\n'}}}
        split_file_000003.tabular: {asserts: {has_text_matching: {expression: '^([2-9]\d\d|\d{4,})\.\d+\n'}}}
    combined_other_outputs:
      origin: derived from the input, whose true expression has a mean of 0.70; the sizes are those of upstream's plot
      element_tests:
        means: {asserts: {has_line_matching: {expression: '(6\.[5-9]|7\.[0-4])\d*e-01', min: 90000}}}
        posterior_per_cell: {asserts: {has_line_matching: {expression: '[01]\.\d+\t0\.\d+', n: 2361}}}
        posterior_andco: {asserts: {has_image_width: {width: 1920}, has_image_height: {height: 1440}}}
        with_posterior: {asserts: {has_image_width: {width: 1920}, has_image_height: {height: 1440}}}
    combined_pdf:
      origin: >-
        published, as read from upstream's plot: a mean density of 1.2 at 0.34, 0.33 at 0.69 and 1.5 at 1.01. The
        input's true expression has its two modes there too, and the normalised counts do not.
      asserts:
        - has_n_lines: {n: 101}
        - has_line_matching: {expression: '0\.337[45]\d*\t\S+\t1\.[0-3]\d*\t.*'}
        - has_line_matching: {expression: '0\.687[45]\d*\t\S+\t0\.[2-4]\d*\t.*'}
        - has_line_matching: {expression: '1\.012[45]\d*\t\S+\t1\.[3-6]\d*\t.*'}
    combined_plot:
      origin: published, as the size of upstream's plot
      asserts: {has_image_width: {width: 1920}, has_image_height: {height: 1440}}
