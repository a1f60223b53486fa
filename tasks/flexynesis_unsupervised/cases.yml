- name: upstream
  data: upstream
  doc: The tutorial's own test, on the RNA and surface proteins of bone marrow cells.
  resources: {memory: 16G, time: 4h}
  job:
    train clinincal data:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train-clin_BMscRNAseq.tabular"}
    test clinincal data:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test-clin_BMscRNAseq.tabular"}
    train omics 1:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train-RNA_BMscRNAseq.tabular"}
    test omics 1:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test-RNA_BMscRNAseq.tabular"}
    train omics 2:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train-ADT_BMscRNAseq.tabular"}
    test omics 2:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test-ADT_BMscRNAseq.tabular"}
  outputs:
    louvain clustering:
      asserts:
        - has_text_matching: {expression: "louvain_cluster"}
        - has_n_lines: {n: 1001}
    k-means clustering:
      asserts:
        - has_text_matching: {expression: "louvain_cluster\toptimal_kmeans_cluster"}
        - has_n_lines: {n: 1001}
    amir_ari true vs louvain: &scores
      asserts:
        - has_text_matching: {expression: "AMI"}
        - has_n_lines: {n: 2}
    amir_ari true vs k-means: *scores
    umap - true_value: &type_plots
      element_tests:
        embeddings_umap_celltype_l2: &plot
          asserts:
            - has_image_center_of_mass: {center_of_mass: "970,730", eps: 30}
            - has_image_channels: {channels: 3}
            - has_image_height: {height: 1460, delta: 20}
            - has_image_width: {width: 1940, delta: 20}
    concordance plot:
      element_tests:
        labels_concordance:
          asserts:
            - has_image_center_of_mass: {center_of_mass: "1470,1300", eps: 60}
            - has_image_channels: {channels: 3}
            - has_image_height: {height: 2550, delta: 50}
            - has_image_width: {width: 3050, delta: 50}
    umap - louvain: &cluster_plots
      element_tests:
        embeddings_umap_louvain_cluster: *plot
    flexynesis output:
      element_tests:
        job.embeddings_test:
          asserts:
            - has_text_matching: {expression: "ID\tE0\tE1"}
            - has_text_matching: {expression: "b_CTCTAATGTTTAGGAA-1"}
        job.embeddings_train:
          asserts:
            - has_text_matching: {expression: "ID\tE0\tE1"}
            - has_text_matching: {expression: "b_TCGTACCGTCTTGTCC-1"}
        job.feature_logs.ADT:
          asserts:
            - has_text_matching: {expression: "feature\tna_percent\tvariance\tselected\tlaplacian_score"}
            - has_text_matching: {expression: "CD11a"}
        job.feature_logs.RNA:
          asserts:
            - has_text_matching:
                expression: "feature\tna_percent\tvariance\tselected_cleanup\tlaplacian_score\tselected_laplacian"
            - has_text_matching: {expression: "A1BG"}

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 290 cells of ten types, which only both layers together tell apart. Most
    cells' known types are wrong, so those cannot pass for the clusters.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.py}
  job:
    train clinincal data:
      class: File
      location: prepared:train_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 4b47af1d66d19ccdca4a898b8f1e08e041db4c9bd2df05a639a83afbbffafe72}]
    test clinincal data:
      class: File
      location: prepared:test_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 99a7664e44c62e5de63e22be0a73c40c1a4c352039fe2d7e0d3cd914733ef044}]
    train omics 1:
      class: File
      location: prepared:train_RNA.tsv
      hashes: [{hash_function: SHA-256, hash_value: 2d8b7190a3e1c7cd92c7563e3c52b2005c2bba72198ed1b81549e707eeee27a0}]
    test omics 1:
      class: File
      location: prepared:test_RNA.tsv
      hashes: [{hash_function: SHA-256, hash_value: 02151ff230ad63db9536689598b3ef1aa5138030ba8d44e0fbbbead3c437eadb}]
    train omics 2:
      class: File
      location: prepared:train_ADT.tsv
      hashes: [{hash_function: SHA-256, hash_value: 3ce4450a3f49165edae8b4d1bd9c44e7ff9c9c2e0697840f13f531e2fe828981}]
    test omics 2:
      class: File
      location: prepared:test_ADT.tsv
      hashes: [{hash_function: SHA-256, hash_value: 88a30872b7d2f6da24ffc32ab8d1678e424affe11163c93676daf3277a91aab2}]
  outputs:
    amir_ari true vs louvain: *scores
    amir_ari true vs k-means: *scores
  added_outputs:
    louvain clustering:
      origin: derived from the simulation, whose test cells are 20 of each of ten types
      asserts:
        - has_n_lines: {n: 201}
        - has_line_matching: {expression: 'test_\d+\ttype_\d+\t9(\.0)?', n: 20, delta: 2}
    k-means clustering:
      origin: derived as for the other clusters
      asserts:
        - has_n_lines: {n: 201}
        - has_line_matching: {expression: 'test_\d+\t.*\t9', n: 20, delta: 2}
        - has_line_matching: {expression: 'test_[012]\d\d\t.*\t\d', n: 200}
    amir_ari true vs louvain: &partial
      origin: derived from the simulation, in which 46% of the known types are right
      asserts:
        - has_line_matching: {expression: 'AMI: 0\.[12]\d*'}
        - has_line_matching: {expression: 'ARI: 0\.[12]\d*'}
    amir_ari true vs k-means: *partial
    umap - true_value:
      element_tests:
        embeddings_umap_celltype_l2: &picture
          origin: the size that the prompts ask for, with or without its margins; a picture that is not blank
          asserts:
            - has_image_width: {min: 1500, max: 2400}
            - has_image_height: {min: 1150, max: 1800}
            - has_image_mean_intensity: {channel: 0, min: 50, max: 254.5}
    umap - louvain: {element_tests: {embeddings_umap_louvain_cluster: *picture}}
    concordance plot:
      element_tests:
        labels_concordance:
          origin: as for the other pictures
          asserts:
            - has_image_width: {min: 2700, max: 3900}
            - has_image_mean_intensity: {channel: 0, min: 20, max: 254.5}
    flexynesis output:
      element_tests:
        job.embeddings_test:
          origin: derived from the input
          asserts:
            - has_text: {text: "ID\tE0\tE1"}
            - has_line_matching: {expression: 'test_[012]\d\d(\t-?\d[\d.e-]+){16,128}', n: 200}

- name: pbmc
  data: substitute
  doc: >-
    700 of the 68,000 blood cells of Zheng et al. (Nat Commun 8, 14049, 2017; 10x Genomics), with 765 genes and the
    authors' cell labels, as Scanpy ships them. No proteins were measured: the RNA of the CD genes stands for that layer.
  resources: {threads: 1}
  prepare:
    script: test-data/blood.py
    job:
      cells: {class: File, location: "package:scanpy/site-packages/scanpy/datasets/10x_pbmc68k_reduced.h5ad"}
  job:
    train clinincal data:
      class: File
      location: prepared:blood_train_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: ed73145708c3f27db9a8e3cab3984b8e934677fc53fe628a2dedf3d74e3b7642}]
    test clinincal data:
      class: File
      location: prepared:blood_test_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: b411745d91d0d680603d980e3185fe9c303eb32158e5e92585c14c6327d6e06e}]
    train omics 1:
      class: File
      location: prepared:blood_train_RNA.tsv
      hashes: [{hash_function: SHA-256, hash_value: f6ac8e9a04036fa1f35f64543e321ddd517f50b928d65fa6489aaf832a83b55a}]
    test omics 1:
      class: File
      location: prepared:blood_test_RNA.tsv
      hashes: [{hash_function: SHA-256, hash_value: 6dd1d90c89c5dbfa1aa8563d45c8604d5c87b200dbb617c44541af7f3ae6fb02}]
    train omics 2:
      class: File
      location: prepared:blood_train_ADT.tsv
      hashes: [{hash_function: SHA-256, hash_value: 3e3ee441424e1432121fc3afa151de10607cfec956614cb72971b66f6ea54cb8}]
    test omics 2:
      class: File
      location: prepared:blood_test_ADT.tsv
      hashes: [{hash_function: SHA-256, hash_value: f1588c5411f24397b281a743f093f174586fd867804d15c86530e7b8439ed110}]
  outputs:
    amir_ari true vs louvain: *scores
    amir_ari true vs k-means: *scores
    umap - true_value: *type_plots
    umap - louvain: *cluster_plots
  added_outputs:
    louvain clustering:
      origin: derived from the input
      asserts:
        - has_n_lines: {n: 234}
        - has_text: {text: louvain_cluster}
        - has_line_matching: {expression: '\S+\t.*\t0(\.0)?', min: 2}
    k-means clustering:
      origin: derived from the input
      asserts:
        - has_n_lines: {n: 234}
        - has_text: {text: "louvain_cluster\toptimal_kmeans_cluster"}
        - has_line_matching: {expression: '\S+\t.*\t0', min: 1}
        - has_line_matching: {expression: '\S+\t.*\t9', min: 1}
    amir_ari true vs louvain: &agreement
      origin: clusters that follow the cell types have an AMI of 0.3 or more, where chance has 0
      asserts:
        - has_line_matching: {expression: 'AMI: 0\.[3-9]\d*'}
        - has_line_matching: {expression: 'ARI: 0\.[1-9]\d*'}
    amir_ari true vs k-means: *agreement
    concordance plot:
      element_tests:
        labels_concordance:
          origin: the height is published; the width depends on the labels
          asserts:
            - has_image_height: {height: 2550, delta: 50}
            - has_image_width: {width: 3300, delta: 300}
    flexynesis output:
      element_tests:
        job.embeddings_train:
          origin: derived from the input
          asserts:
            - has_text: {text: "ID\tE0\tE1"}
            - has_n_lines: {n: 468}
            - has_line_matching: {expression: 'AAAGCCTGGCTAAC-1(\t-?\d[\d.e-]+){16,128}'}
            - has_text_matching: {expression: '\t-?0\.\d+', min: 467}
        job.embeddings_test:
          origin: derived from the input
          asserts:
            - has_text: {text: "ID\tE0\tE1"}
            - has_n_lines: {n: 234}
            - has_line_matching: {expression: 'AACACGTGGTCTTT-1(\t-?\d[\d.e-]+){16,128}'}
            - has_text_matching: {expression: '\t-?0\.\d+', min: 233}
        job.feature_logs.RNA:
          origin: derived from the input; a feature's variance in the test samples, whose log Flexynesis writes last
          asserts:
            - has_n_lines: {n: 740}
            - has_line_matching: {expression: 'LYZ\t0\.0\t4\.0881\d*\t.*'}
        job.feature_logs.ADT:
          origin: derived from the input; a feature's variance in the test samples, whose log Flexynesis writes last
          asserts:
            - has_n_lines: {n: 27}
            - has_line_matching: {expression: 'CD74\t0\.0\t2\.3295\d*\t.*'}
