- name: upstream
  data: upstream
  doc: The tutorial's own test, on the sea floor of the Dumont d'Urville Sea.
  job:
    ceamarc_env.tsv:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0c8ee427058ec648adcdc22115bd36a69a25f490/topics/ecology/tutorials/Ecoregionalization_tutorial/workflows/test-data/ceamarc_env.tsv
      filetype: tabular
    occurrence.txt:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0c8ee427058ec648adcdc22115bd36a69a25f490/topics/ecology/tutorials/Ecoregionalization_tutorial/workflows/test-data/occurrence.txt
      filetype: tabular
    pivot_wider_jupytool_notebook.ipynb:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/0c8ee427058ec648adcdc22115bd36a69a25f490/topics/ecology/tutorials/Ecoregionalization_tutorial/workflows/test-data/pivot_wider_jupytool_notebook.ipynb
      filetype: ipynb
  outputs:
    occ_out:
      asserts:
        - has_size: {value: 48864, delta: 50}
    occ_env_out:
      asserts:
        - has_size: {value: 56421, delta: 50}
    info_out:
      asserts:
        - has_n_columns: {n: 3}
    coll_pred:
      element_tests:
        1_brts_pred_ceamarc:
          asserts:
            - has_n_columns: {n: 4}
    coll_val:
      element_tests:
        1_brts_validation_ceamarc:
          asserts:
            - has_n_columns: {n: 4}
    summary:
      asserts:
        - has_n_columns: {n: 3}
    taxa:
      asserts:
        - has_n_columns: {n: 1}
    taxa_clean:
      asserts:
        - has_n_columns: {n: 1}
    SIH_index:
      asserts:
        - has_text: {text: "PNG"}
    databio_table:
      asserts:
        - has_n_columns: {n: 4}
    SIH_plot:
      asserts:
        - has_text: {text: "PNG"}
    cluster_points:
      asserts:
        - has_n_columns: {n: 3}
    eco_map:
      asserts:
        - has_text: {text: "PNG"}

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 210 cells of seven habitats, and records from 150 sites of four invented taxa
    that follow them, and of one that was seen once.
  resources: {threads: 1, time: 20m}
  prepare: {script: test-data/simulate.py}
  job:
    ceamarc_env.tsv:
      class: File
      location: prepared:grid.tsv
      hashes: [{hash_function: SHA-256, hash_value: 19bdba97357ed5580db919993b1f83fe3b7b110b81d33eec9ff2b06ead66804f}]
    occurrence.txt:
      class: File
      location: prepared:occurrence.txt
      hashes: [{hash_function: SHA-256, hash_value: 93f4f74957f5956783c5c4a33ca65bb5329535c769287ec3a1830f6eb0b9f107}]
    pivot_wider_jupytool_notebook.ipynb: {class: File, path: test-data/presence.ipynb}
  outputs:
    occ_out:
      origin: derived from the simulation; a site may have lost its only taxon by chance
      asserts:
        - has_n_lines: {min: 146, max: 151}
        - has_line_matching: {expression: '-6[67]\.\d+\t14[01]\.\d+(\t[01]){5}', min: 145}
    occ_env_out:
      origin: derived from the simulation
      asserts:
        - has_line_matching: {expression: '-6[67]\.\d+\t14[01]\.\d+(\t[01]){5}\t[36]\d\d(\.\d+)?(\t[\d.]+){5}', min: 145}
    info_out:
      origin: derived from the simulation, whose sites lie from 360 to 2,600 m from their cells
      asserts:
        - has_line_matching: {expression: 'POINT .*\tPOINT .*\t([3-9]|1\d|2[0-5])\d\d(\.\d+)?', min: 145}
    coll_pred:
      origin: derived from the simulation
      element_tests:
        1_brts_pred_ceamarc:
          asserts: &predicted
            - has_line_matching: {expression: '-6[67]\.\d5\t14[01]\.\d5\t0\.\d+\t\w+', n: 840}
    coll_val:
      origin: derived from the simulation, in which 2% of the sightings go against the habitat
      element_tests:
        1_brts_validation_ceamarc:
          asserts:
            - has_line_matching: {expression: '\w+\t(1|0\.9\d*)\t2\t0\.\d+', n: 4}
    summary:
      origin: derived from the simulation
      asserts:
        - has_text: {text: "\tYes\t", n: 4}
        - has_line_matching: {expression: '\w+_rara\tNo\t1'}
    taxa: &common
      origin: derived from the simulation
      asserts:
        - has_n_lines: {n: 4}
        - has_line_matching: {expression: ".*(profunda|litoralis|tepida|limosa)", n: 4}
    taxa_clean: *common
    databio_table:
      origin: derived from the simulation
      asserts: *predicted
    cluster_points:
      origin: derived from the simulation and the number of clusters
      asserts:
        - has_line_matching: {expression: '-6\d\.\d5\t14\d\.\d5\t[1-7]', n: 210}
        - has_line_matching: {expression: '.*\t7'}
    SIH_index: &picture
      origin: derived from the prompts; the picture must open and be of a readable size
      asserts:
        - has_text: {text: PNG}
        - has_image_width: {min: 300}
    SIH_plot: *picture
    eco_map: *picture

- name: bryce-canyon
  data: substitute
  doc: >-
    Six shrubs on 159 plots of Bryce Canyon National Park, surveyed by David W. Roberts, from the R package labdsv
    (GPL-2.0-or-later). test-data/make.R puts them in the columns of a GBIF download. The plots, with six variables,
    stand in for the grid. Upstream's assertions are kept, but for the two sizes.
  resources: {time: 20m}
  job:
    ceamarc_env.tsv: {class: File, path: test-data/environment.tsv}
    occurrence.txt: {class: File, path: test-data/occurrence.txt.gz, decompress: true}
    pivot_wider_jupytool_notebook.ipynb: {class: File, path: test-data/presence.ipynb}
  outputs:
    occ_out:
      origin: derived from the survey, in which 139 located plots have one of the six
      asserts:
        - has_n_lines: {n: 140}
        - has_n_columns: {n: 8}
        - has_text: {text: Tracheophyta_Magnoliopsida_Ericales_Ericaceae_Arctostaphylos_patula}
        - has_line: {line: "37.4432\t-112.2636\t1\t0\t1\t0\t0\t1"}
    occ_env_out:
      origin: derived from the survey; the nearest cell of a site is its own plot
      asserts:
        - has_n_lines: {n: 140}
        - has_n_columns: {n: 14}
        - has_line: {line: "37.4683\t-112.2612\t1\t0\t0\t0\t0\t1\t8360\t2\t0.96\t222\t156\t0"}
    info_out:
      origin: derived from the input, where rounding moves the first site by 5.8 m
      asserts:
        - has_n_columns: {n: 3}
        - has_n_lines: {n: 140}
        - has_line_matching: {expression: ".*37\\.4432.*\t.*37\\.44315.*\t5\\.8\\d*"}
    coll_pred:
      origin: derived from the input; five taxa are common enough for a model, and the first plot has this one
      element_tests:
        1_brts_pred_ceamarc:
          asserts:
            - has_n_columns: {n: 4}
            - has_n_lines: {n: 796}
            - has_line_matching: {expression: "37\\.443152\t-112\\.263627\t0\\.[5-9]\\d*\t\\w+_oreophilus"}
    coll_val:
      origin: derived from the input, where elevation alone sets this taxon well apart
      element_tests:
        1_brts_validation_ceamarc:
          asserts:
            - has_n_columns: {n: 4}
            - has_n_lines: {n: 5}
            - has_line_matching: {expression: "\\w+_oreophilus\t0\\.[89]\\d*\t2\t0\\.\\d+"}
    summary:
      origin: derived from the survey
      asserts:
        - has_n_columns: {n: 3}
        - has_n_lines: {n: 7}
        - has_line_matching: {expression: "\\w+_patula\tYes\t74"}
        - has_line_matching: {expression: "\\w+_oreophilus\tYes\t81"}
        - has_line_matching: {expression: "\\w+_argentea\tNo\t1"}
    taxa:
      origin: derived from the survey; one record is too few for a model
      asserts: &modelled
        - has_n_columns: {n: 1}
        - has_n_lines: {n: 5}
        - has_line_matching: {expression: ".*(patula|arbuscula|martinii|viscidiflorus|oreophilus)", n: 5}
    taxa_clean:
      origin: derived from the survey
      asserts: *modelled
    databio_table:
      origin: derived from the input
      asserts:
        - has_n_columns: {n: 4}
        - has_n_lines: {n: 796}
        - has_line_matching: {expression: "37\\.580285\t-112\\.131375\t0\\.\\d+\t\\w+", n: 5}
    cluster_points:
      origin: derived from the input and the number of clusters
      asserts:
        - has_n_columns: {n: 3}
        - has_n_lines: {n: 160}
        - has_line_matching: {expression: "37\\.\\d+\t-112\\.\\d+\t[1-7]", n: 159}
        - has_line_matching: {expression: ".*\t7"}
    SIH_index: *picture
    SIH_plot: *picture
    eco_map: *picture
