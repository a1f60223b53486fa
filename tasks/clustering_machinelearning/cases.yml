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

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 165 flowers, three rings, and two moons. Stray points lie about the
    shapes. No model can know their clusters, as it may those of the real flowers. It runs anywhere.
  prepare: {script: test-data/simulate.py}
  job:
    iris:
      class: File
      location: prepared:iris.csv
      hashes: [{hash_function: SHA-256, hash_value: 953bcaac72b5e8830d288a8d2ae203760e5d2c87e6cdc17aed34762761e27b20}]
    circles:
      class: File
      location: prepared:circles.csv
      hashes: [{hash_function: SHA-256, hash_value: adc24cfc934748a8ebcb59af8419b58c3d511f2f1c4255a770ebbcd75e375671}]
    moon:
      class: File
      location: prepared:moon.csv
      hashes: [{hash_function: SHA-256, hash_value: 1c93683b99d3c18a76cfb3b62997ca018894fbb4ec109131d9c31aa63c07aa4d}]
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
    hierarchical_iris:
      origin: &scipy derived from the input with NumPy and SciPy, without scikit-learn
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 127}
        - has_line_matching: {expression: '\d+\t2', n: 38}
    kmeans_iris:
      origin: *scipy
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 127}
        - has_line_matching: {expression: '\d+\t2', n: 38}
    dbscan_iris:
      origin: *scipy
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 40}
        - has_line_matching: {expression: '\d+\t3', n: 35}
        - has_line_matching: {expression: '\d+\t6', n: 12}
    hierarchical_circles:
      origin: *scipy
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 156}
        - has_line_matching: {expression: '\d+\t2', n: 84}
    kmeans_circles:
      origin: *scipy
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 157}
        - has_line_matching: {expression: '\d+\t2', n: 83}
    dbscan_circles:
      origin: *scipy
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 126, delta: 2}
        - has_line_matching: {expression: '\d+\t-1', n: 8}
    hierarchical_moon:
      origin: *scipy
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 174}
        - has_line_matching: {expression: '\d+\t2', n: 56}
    kmeans_moon:
      origin: *scipy
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 171}
        - has_line_matching: {expression: '\d+\t2', n: 59}
    dbscan_moon:
      origin: *scipy
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 164}
        - has_line_matching: {expression: '\d+\t2', n: 55}
        - has_line_matching: {expression: '\d+\t-1', n: 11}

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
    heirarchical_clustering_circles: *plot
    kmeans_clustering_circles: *plot
    dbscan_clustering_circles: *plot
    heirarchical_clustering_moon: *plot
    kmeans_clustering_moon: *plot
    dbscan_clustering_moon: *plot
    heirarchical_clustering_iris: *plot
    kmeans_clustering_iris: *plot
    dbscan_clustering_iris: *plot
    hierarchical_iris:
      origin: &in_r derived from the input in R, without scikit-learn
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 100}
        - has_line_matching: {expression: '\d+\t2', n: 50}
    kmeans_iris:
      origin: *in_r
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 97}
        - has_line_matching: {expression: '\d+\t2', n: 53}
    dbscan_iris:
      origin: *in_r
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 84}
        - has_line_matching: {expression: '\d+\t2', n: 49}
        - has_line_matching: {expression: '\d+\t-1', n: 17}
    hierarchical_circles:
      origin: *in_r
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 2590}
        - has_line_matching: {expression: '\d+\t2', n: 786}
    kmeans_circles:
      origin: &starts derived in R, with room for the starts of k-means
      asserts:
        - has_line_matching: {expression: '\d+\t1', min: 2570, max: 2589}
        - has_line_matching: {expression: '\d+\t2', min: 790, max: 809}
    dbscan_circles:
      origin: *in_r
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 9}
        - has_line_matching: {expression: '\d+\t8', n: 5}
        - has_line_matching: {expression: '\d+\t-1', n: 3325}
    hierarchical_moon:
      origin: *in_r
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 189}
        - has_line_matching: {expression: '\d+\t2', n: 153}
    kmeans_moon:
      origin: *starts
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 184, delta: 1}
        - has_line_matching: {expression: '\d+\t2', n: 158, delta: 1}
    dbscan_moon:
      origin: derived in R, with room for penguins that lie exactly one radius apart
      asserts:
        - has_line_matching: {expression: '\d+\t1', n: 8}
        - has_line_matching: {expression: '\d+\t2', n: 8}
        - has_line_matching: {expression: '\d+\t-1', min: 274, max: 287}
