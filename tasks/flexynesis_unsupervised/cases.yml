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

- name: pbmc
  data: substitute
  doc: >-
    700 of the 68,000 blood cells of Zheng et al. (Nat Commun 8, 14049, 2017; 10x Genomics), with 765 genes and the
    authors' cell labels, as Scanpy ships them. No proteins were measured: the RNA of the CD genes stands for that layer.
  resources: {threads: 1}
  job:
    packed_cells:
      class: File
      location: package:scanpy/site-packages/scanpy/datasets/10x_pbmc68k_reduced.h5ad
    data_note: >-
      The values are raw.X of packed_cells. Genes whose name starts with CD and a digit are the layer ADT, and the others
      are RNA. celltype_l2 is obs["bulk_labels"]. Every third cell is for the test.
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
