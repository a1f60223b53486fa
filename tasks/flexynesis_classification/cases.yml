- name: upstream
  data: upstream
  doc: The tutorial's own test, on the breast tumours of METABRIC.
  resources: {memory: 16G, time: 4h}
  job:
    clin_train:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train_clin_brca.tabular"}
    clin_test:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test_clin_brca.tabular"}
    gex_train:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train_gex_brca.tabular"}
    gex_test:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test_gex_brca.tabular"}
    cna_train:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train_cna_brca.tabular"}
    cna_test:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test_cna_brca.tabular"}
  outputs:
    niter1 flexynesis output: &results
      element_tests:
        job.embeddings_test:
          asserts:
            - has_text_matching: {expression: "ID\tE0\tE1"}
            - has_text_matching: {expression: "MB-0666"}
        job.embeddings_train:
          asserts:
            - has_text_matching: {expression: "ID\tE0\tE1"}
            - has_text_matching: {expression: "MB-7236"}
        job.feature_importance.GradientShap: &shap
          asserts:
            - has_text_matching:
                expression: "target_variable\ttarget_class\ttarget_class_label\tlayer\tname\timportance\texplainer"
            - has_text_matching: {expression: "GradientShap"}
        job.feature_importance.IntegratedGradients: &gradients
          asserts:
            - has_text_matching:
                expression: "target_variable\ttarget_class\ttarget_class_label\tlayer\tname\timportance\texplainer"
            - has_text_matching: {expression: "IntegratedGradients"}
        job.feature_logs.cna:
          asserts:
            - has_text_matching:
                expression: "feature\tna_percent\tvariance\tselected_cleanup\tlaplacian_score\tselected_laplacian"
            - has_text_matching: {expression: "A1BG"}
        job.feature_logs.gex:
          asserts:
            - has_text_matching:
                expression: "feature\tna_percent\tvariance\tselected_cleanup\tlaplacian_score\tselected_laplacian"
            - has_text_matching: {expression: "A1BG"}
        job.predicted_labels: &predictions
          asserts:
            - has_text_matching:
                expression: "sample_id\tvariable\tclass_label\tprobability\tknown_label\tpredicted_label\tsplit\tmethod"
            - has_text_matching: {expression: "DirectPred"}
        job.stats: &stats
          asserts:
            - has_text_matching: {expression: "method\tvar\tvariable_type\tmetric\tvalue"}
            - has_text_matching: {expression: "balanced_acc"}
    niter1 pca embedding plots + pr-curve: &plots
      element_tests:
        job.embeddings_test_pca_CLAUDIN_SUBTYPE_known: &plot
          asserts:
            - has_image_center_of_mass: {center_of_mass: "970,730", eps: 30}
            - has_image_channels: {channels: 3}
            - has_image_height: {height: 1460, delta: 20}
            - has_image_width: {width: 1940, delta: 20}
        job.embeddings_test_pca_CLAUDIN_SUBTYPE_predicted: *plot
        labels_pr_curves_CLAUDIN_SUBTYPE: &lower_plot
          asserts:
            - has_image_center_of_mass: {center_of_mass: "970,730", eps: 30}
            - has_image_channels: {channels: 3}
            - has_image_height: {height: 1450, delta: 20}
            - has_image_width: {width: 1940, delta: 20}
    niter5 flexynesis output: *results
    niter5 pca embedding plots + pr-curve: *plots
    embedding plot umap - niter1: &umap
      element_tests:
        embeddings_umap_known_label: *lower_plot
    embedding plot umap - niter5: *umap

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 300 tumours of four subtypes, with 60 features. Most test tumours have no label,
    so their classes cannot be copied.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.py}
  job:
    clin_train:
      class: File
      location: prepared:train_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 751b7bea7a88442ea981f168c47a3c9b5a807132c968b7aa41f31cc59d952617}]
    clin_test:
      class: File
      location: prepared:test_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 81fdffaec1f13ab4207c3f5ac5ca88f015314191a8f6a7575aa0f9ae93a61e17}]
    gex_train:
      class: File
      location: prepared:train_gex.tsv
      hashes: [{hash_function: SHA-256, hash_value: 620304dcb7f7a4ba84c14978e1a094281075d0828fb9ac61c3c12b625bb8ac48}]
    gex_test:
      class: File
      location: prepared:test_gex.tsv
      hashes: [{hash_function: SHA-256, hash_value: 33d1401cf0cb19a749b547c6808da6d344ed15a5615ccded8ef209aa48f99a02}]
    cna_train:
      class: File
      location: prepared:train_cna.tsv
      hashes: [{hash_function: SHA-256, hash_value: 01effe9983acd9b9c2736c5f370b8f0ce774534017649a129d780d756961c2f6}]
    cna_test:
      class: File
      location: prepared:test_cna.tsv
      hashes: [{hash_function: SHA-256, hash_value: 88c33bfcc006ba68eca452b01d75ef4403513f88e75c061cb58e80613df3d61d}]
  outputs:
    niter1 flexynesis output: &kept_results
      element_tests:
        job.feature_importance.GradientShap: *shap
        job.feature_importance.IntegratedGradients: *gradients
        job.predicted_labels: *predictions
        job.stats: *stats
    niter5 flexynesis output: *kept_results
  added_outputs:
    niter1 pca embedding plots + pr-curve: &pictures
      element_tests:
        job.embeddings_test_pca_CLAUDIN_SUBTYPE_known: &picture
          origin: the size that the prompts ask for, with or without its margins; a picture that is not blank
          asserts:
            - has_image_width: {min: 1500, max: 2400}
            - has_image_height: {min: 1150, max: 1800}
            - has_image_mean_intensity: {channel: 0, min: 50, max: 254.5}
        job.embeddings_test_pca_CLAUDIN_SUBTYPE_predicted: *picture
        labels_pr_curves_CLAUDIN_SUBTYPE: *picture
    niter5 pca embedding plots + pr-curve: *pictures
    embedding plot umap - niter1: &map {element_tests: {embeddings_umap_known_label: *picture}}
    embedding plot umap - niter5: *map
    classes_1: &classes
      origin: derived from the simulation, in which the test has 25 tumours of each subtype
      asserts:
        - has_n_lines: {n: 101}
        - has_line_matching: {expression: 'test_\d+\tBasal', n: 25, delta: 2}
        - has_line_matching: {expression: 'test_\d+\tHer2', n: 25, delta: 2}
        - has_line_matching: {expression: 'test_\d+\tLumA', n: 25, delta: 2}
    classes_5: *classes

- name: adrenal
  data: substitute
  doc: >-
    Adrenocortical tumours of The Cancer Genome Atlas (Zheng et al., Cancer Cell 29, 723, 2016), with the expression and
    copy numbers of 198 genes, as MultiAssayExperiment ships them. The classes are the authors' two expression subtypes.
    Upstream's assertions are kept, but for those on files that name its patients or genes.
  resources: {threads: 1}
  prepare:
    script: test-data/adrenal.py
    job:
      cohort:
        class: File
        location: package:r-bioc-multiassayexperiment/usr/lib/R/site-library/MultiAssayExperiment/data/miniACC.RData
  job:
    clin_train:
      class: File
      location: prepared:adrenal_train_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 078285ea79d83af7026a90978b82befb026dc6c1dc39b4c4a6dbcd1a715a98ec}]
    clin_test:
      class: File
      location: prepared:adrenal_test_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 7dcf127d6ebd37122960e376e00b4c5fab452953ca86529dda10bb7d30c0354e}]
    gex_train:
      class: File
      location: prepared:adrenal_train_gex.tsv
      hashes: [{hash_function: SHA-256, hash_value: 9e9d0ceb324e8f2823a7bd271761bd48288f3f1a01ef6a41a6c37b174741b4ec}]
    gex_test:
      class: File
      location: prepared:adrenal_test_gex.tsv
      hashes: [{hash_function: SHA-256, hash_value: 934fb783772c846179c7b029165d1a0c3809de5c7d4bb60ea67192c4376c80c8}]
    cna_train:
      class: File
      location: prepared:adrenal_train_cna.tsv
      hashes: [{hash_function: SHA-256, hash_value: 41588bfec4c43457b8f0dfc050350d7de9419434467c590bee6e6adadc7305b4}]
    cna_test:
      class: File
      location: prepared:adrenal_test_cna.tsv
      hashes: [{hash_function: SHA-256, hash_value: e3d3759f3d32ea4b88d5eaf9275772f211eebc8fda7b4ab67c667f56096cf3bc}]
    target: subtype
  outputs:
    niter1 flexynesis output: *kept_results
    niter5 flexynesis output: *kept_results
    niter1 pca embedding plots + pr-curve: &kept_plots
      element_tests:
        job.embeddings_test_pca_subtype_known: *plot
        job.embeddings_test_pca_subtype_predicted: *plot
        labels_pr_curves_subtype: *lower_plot
    niter5 pca embedding plots + pr-curve: *kept_plots
    embedding plot umap - niter1: *umap
    embedding plot umap - niter5: *umap
  added_outputs:
    niter1 flexynesis output: &added
      element_tests:
        job.embeddings_train:
          origin: derived from the input
          asserts:
            - has_text: {text: "ID\tE0\tE1"}
            - has_n_lines: {n: 52}
            - has_line_matching: {expression: 'TCGA-OR-A5J1(\t-?\d[\d.e-]+){16,128}'}
            - has_text_matching: {expression: '\t-?0\.\d+', min: 51}
        job.embeddings_test:
          origin: derived from the input; one patient has no copy number change, and is dropped
          asserts:
            - has_text: {text: "ID\tE0\tE1"}
            - has_n_lines: {n: 25}
            - has_line_matching: {expression: 'TCGA-OR-A5J3(\t-?\d[\d.e-]+){16,128}'}
            - has_text_matching: {expression: '\t-?0\.\d+', min: 24}
        job.feature_logs.gex:
          origin: derived from the input; a feature's variance in the test samples, whose log Flexynesis writes last
          asserts:
            - has_n_lines: {n: 199}
            - has_line_matching: {expression: 'DIRAS3\t0\.0\t8\.4099\d*\t.*'}
        job.feature_logs.cna:
          origin: derived from the input; a feature's variance in the test samples, whose log Flexynesis writes last
          asserts:
            - has_n_lines: {n: 199}
            - has_line_matching: {expression: 'DIRAS3\t0\.0\t0\.(25|2499)\d*\t.*'}
        job.feature_importance.GradientShap:
          origin: a row for each kept feature and class; their number is recorded from a run
          asserts:
            - has_n_lines: {n: 395, delta: 6}
            - has_line_matching: {expression: 'subtype\t0\tC1A\tgex\t.*\tGradientShap', min: 50}
        job.feature_importance.IntegratedGradients:
          origin: a row for each kept feature and class; their number is recorded from a run
          asserts:
            - has_n_lines: {n: 395, delta: 6}
            - has_line_matching: {expression: 'subtype\t0\tC1A\tgex\t.*\tIntegratedGradients', min: 50}
        job.predicted_labels:
          origin: derived from the input; a row for each patient and class, of whom 31 in training are C1A
          asserts:
            - has_n_lines: {n: 151}
            - has_line_matching: {expression: 'TCGA.*\tsubtype\tC1A\t(0\.\d+|1\.0|\S+e-\d+)\tC1A\tC1[AB]\ttrain\t.*', n: 31}
        job.stats:
          origin: a model that has learnt something has a balanced accuracy of 0.7 or more, where chance has 0.5
          asserts:
            - has_line_matching: {expression: 'DirectPred\tsubtype\tcategorical\tbalanced_acc\t(0\.[7-9]\d*|1\.0)'}
            - has_line_matching: {expression: 'DirectPred\tsubtype\tcategorical\tkappa\t(0\.[4-9]\d*|1\.0)'}
    niter5 flexynesis output: *added
