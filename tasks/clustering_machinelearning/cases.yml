- name: upstream
  data: upstream
  doc: The tutorial's own test. No checksum is known for its inputs.
  job:
    iris:
      class: File
      location: https://zenodo.org/records/3813447/files/iris.csv
      filetype: csv
    circles:
      class: File
      location: https://zenodo.org/records/3813447/files/circles.csv
      filetype: csv
    moon:
      class: File
      location: https://zenodo.org/records/3813447/files/moon.csv
      filetype: csv
  outputs: &upstream
    heirarchical_clustering_circles: {asserts: [{has_text: {text: "PNG"}}]}
    kmeans_clustering_circles: {asserts: [{has_text: {text: "PNG"}}]}
    dbscan_clustering_circles: {asserts: [{has_text: {text: "PNG"}}]}
    heirarchical_clustering_moon: {asserts: [{has_text: {text: "PNG"}}]}
    kmeans_clustering_moon: {asserts: [{has_text: {text: "PNG"}}]}
    dbscan_clustering_moon: {asserts: [{has_text: {text: "PNG"}}]}
    heirarchical_clustering_iris: {asserts: [{has_text: {text: "PNG"}}]}
    kmeans_clustering_iris: {asserts: [{has_text: {text: "PNG"}}]}
    dbscan_clustering_iris: {asserts: [{has_text: {text: "PNG"}}]}

- name: measurements
  data: substitute
  doc: >-
    Three real tables, so that it runs anywhere. Edgar Anderson's iris flowers (Fisher, 1936) are in Plotly's copy. In
    place of the circles are the positions of 3,376 US airports (OurAirports, public domain). In place of the moons are
    the bills of 342 penguins (Kristen Gorman and Palmer Station LTER, CC0).
  job:
    iris:
      class: File
      location: package:python3-plotly/usr/share/python3-plotly/datasets/iris.csv.gz
      decompress: true
    iris columns: [sepal_length, sepal_width, petal_length, petal_width]
    circles:
      class: File
      location: package:python3-vega-datasets/usr/lib/python3/dist-packages/vega_datasets/_data/airports.csv
    circles columns: [longitude, latitude]
    moon:
      class: File
      location: package:r-cran-palmerpenguins/usr/lib/R/site-library/palmerpenguins/extdata/penguins.csv
    moon columns: [bill_length_mm, bill_depth_mm]
  outputs: *upstream
  added_outputs:
    heirarchical_clustering_circles: &plot
      origin: the size that the prompts ask for; a light picture that is not blank
      asserts:
        - has_image_width: {width: 2100}
        - has_image_height: {height: 2100}
        - has_image_mean_intensity: {channel: 0, min: 180, max: 254}
    kmeans_clustering_circles: *plot
    dbscan_clustering_circles: *plot
    heirarchical_clustering_moon: *plot
    kmeans_clustering_moon: *plot
    dbscan_clustering_moon: *plot
    heirarchical_clustering_iris: *plot
    kmeans_clustering_iris: *plot
    dbscan_clustering_iris: *plot
    cluster_sizes:
      origin: >-
        derived from the input in R, without scikit-learn. Ranges allow for the starts of k-means, and for penguins that
        lie exactly one radius apart
      asserts:
        - has_n_lines: {n: 9}
        - has_line: {line: "hierarchical_iris\t100,50\t0"}
        - has_line: {line: "kmeans_iris\t97,53\t0"}
        - has_line: {line: "dbscan_iris\t84,49\t17"}
        - has_line: {line: "hierarchical_circles\t2590,786\t0"}
        - has_line_matching: {expression: 'kmeans_circles\t25[78]\d,(79|80)\d\t0'}
        - has_line: {line: "dbscan_circles\t9,8,8,6,5,5,5,5\t3325"}
        - has_line: {line: "hierarchical_moon\t189,153\t0"}
        - has_line_matching: {expression: 'kmeans_moon\t18[3-5],15[7-9]\t0'}
        - has_line_matching: {expression: 'dbscan_moon\t8,8,[\d,]+\t2(7[4-9]|8[0-7])'}

- name: shapes
  data: substitute
  doc: >-
    The iris table as R 4.2.2 has it, and simulated points like the tutorial's: 500 each from make_circles (factor 0.5)
    and make_moons of scikit-learn 1.9.1, with noise 0.05 and seed 0. The files have no address; they are found by
    checksum in TOOLKIT_DATA_DIR.
  job:
    iris:
      class: File
      name: iris.csv
      hashes:
        - {hash_function: SHA-256, hash_value: 6c17bdaf4419befba3352385793b1518e23e8fe1f76501e0850b573dc908d1e8}
    circles:
      class: File
      name: circles.csv
      hashes:
        - {hash_function: SHA-256, hash_value: e9df0594701bc1c65fa85b88fb8cd602a565eeaceb09ac7d765832e59ebcb92a}
    moon:
      class: File
      name: moon.csv
      hashes:
        - {hash_function: SHA-256, hash_value: 5dcf8aeb96d22274679b6e61333def3b671daef801d6a327ab3b9e7f06ba1b95}
  outputs: *upstream
  added_outputs:
    heirarchical_clustering_circles: *plot
    kmeans_clustering_circles: *plot
    dbscan_clustering_circles: *plot
    heirarchical_clustering_moon: *plot
    kmeans_clustering_moon: *plot
    dbscan_clustering_moon: *plot
    heirarchical_clustering_iris: *plot
    kmeans_clustering_iris: *plot
    dbscan_clustering_iris: *plot
    cluster_sizes:
      origin: derived from the input in R, without scikit-learn; ranges allow for the starts of k-means
      asserts:
        - has_n_lines: {n: 9}
        - has_line: {line: "hierarchical_iris\t100,50\t0"}
        - has_line: {line: "kmeans_iris\t97,53\t0"}
        - has_line: {line: "dbscan_iris\t84,49\t17"}
        - has_line: {line: "hierarchical_circles\t291,209\t0"}
        - has_line_matching: {expression: 'kmeans_circles\t2[56]\d,2[345]\d\t0'}
        - has_line: {line: "dbscan_circles\t250,250\t0"}
        - has_line: {line: "hierarchical_moon\t303,197\t0"}
        - has_line_matching: {expression: 'kmeans_moon\t25[0-5],2(4[5-9]|50)\t0'}
        - has_line: {line: "dbscan_moon\t250,250\t0"}
