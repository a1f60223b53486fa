- name: upstream
  data: upstream
  doc: The tutorial's own test. Its inputs are bone marrow cells, though its assertions are about glioma patients.
  job:
    clinical_train:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train-clin_BMscRNAseq.tabular"}
    clinical_test:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test-clin_BMscRNAseq.tabular"}
    omics1_train:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train-RNA_BMscRNAseq.tabular"}
    omics1_test:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test-RNA_BMscRNAseq.tabular"}
    omics2_train:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/train-ADT_BMscRNAseq.tabular"}
    omics2_test:
      {class: File, filetype: tabular, location: "https://zenodo.org/records/16287482/files/test-ADT_BMscRNAseq.tabular"}
  outputs:
    Cox and KM plots: &survival_plots
      element_tests:
        clin_km_km_risk_subtypes: &plot
          asserts:
            - has_image_center_of_mass: {center_of_mass: "970,730", eps: 30}
            - has_image_channels: {channels: 3}
            - has_image_height: {height: 1460, delta: 20}
            - has_image_width: {width: 1940, delta: 20}
        job.feature_importance.IntegratedGradients_cox_hazard_ratios: *plot
    flexynesis output:
      element_tests:
        job.embeddings_test:
          asserts:
            - has_text_matching: {expression: "ID\tE0\tE1"}
            - has_text_matching: {expression: "TCGA-28-5208"}
        job.embeddings_train:
          asserts:
            - has_text_matching: {expression: "ID\tE0\tE1"}
            - has_text_matching: {expression: "TCGA-06-0650"}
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
        job.feature_logs.mut:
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
            - has_text_matching: {expression: "cindex"}
    High-Low_risk_groups_embedding_pca_plot: &risk_plots
      element_tests:
        embeddings_pca_risk_groups: *plot

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 420 patients of two risk groups, with 50 features. Most test patients have no
    follow-up, so their groups cannot be read off.
  resources: {threads: 1}
  prepare: {script: test-data/simulate.py}
  job:
    clinical_train:
      class: File
      location: prepared:train_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 7745818afdb589d3b19c5d516d246dbe60455b6e1560bb6f7f725ac0e0d175df}]
    clinical_test:
      class: File
      location: prepared:test_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 92397b993b684b54656fdd6023484974e0e05780de69c50121ec3f38612a34ed}]
    omics1_train:
      class: File
      location: prepared:train_mut.tsv
      hashes: [{hash_function: SHA-256, hash_value: 59296358e26b64abf7e3f4c73d08642adea6a99da5791adc46b034b37f9426d6}]
    omics1_test:
      class: File
      location: prepared:test_mut.tsv
      hashes: [{hash_function: SHA-256, hash_value: a5c10d02256d76acdd7507e2a1913fffe39b70ad461d83bd16c82cb3546a57a2}]
    omics2_train:
      class: File
      location: prepared:train_cna.tsv
      hashes: [{hash_function: SHA-256, hash_value: be92a26cd94e09cd59da07e2d03245244ee4e9c5ae753099edf501f841e823de}]
    omics2_test:
      class: File
      location: prepared:test_cna.tsv
      hashes: [{hash_function: SHA-256, hash_value: e8dc0dabd85b587c410ef60ed90dbf4d67425e6ad5f2f82445dffca40d0a0bd7}]
  outputs:
    flexynesis output: &kept
      element_tests:
        job.feature_importance.GradientShap: *shap
        job.feature_importance.IntegratedGradients: *gradients
        job.predicted_labels: *predictions
        job.stats: *stats
  added_outputs:
    Cox and KM plots:
      element_tests:
        clin_km_km_risk_subtypes: &picture
          origin: the size that the prompts ask for, with or without its margins; a picture that is not blank
          asserts:
            - has_image_width: {min: 1500, max: 2400}
            - has_image_height: {min: 1150, max: 1800}
            - has_image_mean_intensity: {channel: 0, min: 50, max: 254.5}
        job.feature_importance.IntegratedGradients_cox_hazard_ratios: *picture
    High-Low_risk_groups_embedding_pca_plot: {element_tests: {embeddings_pca_risk_groups: *picture}}
    risk_groups:
      origin: derived from the simulation, in which half of the 120 test patients are at high risk
      asserts:
        - has_n_lines: {n: 121}
        - has_line_matching: {expression: 'test_\d+\tHigh_risk', n: 60, delta: 3}
    markers:
      origin: derived from the simulation, whose markers these are
      asserts: [{has_line_matching: {expression: 'C01|C04|C07|C10|C13|C16|C18|C20|M03|M04|M05|M09|M13|M15|M16|M19|M22|M25|M26|M28', n: 20}}]

- name: adrenal
  data: substitute
  doc: >-
    Adrenocortical tumours of The Cancer Genome Atlas (Zheng et al., Cancer Cell 29, 723, 2016), with the expression and
    copy numbers of 198 genes, as MultiAssayExperiment ships them. The expression stands for the layer mut. Upstream's
    assertions are kept, but for those on files that name its patients or genes.
  resources: {threads: 1}
  prepare:
    script: test-data/adrenal.py
    job:
      cohort:
        class: File
        location: package:r-bioc-multiassayexperiment/usr/lib/R/site-library/MultiAssayExperiment/data/miniACC.RData
  job:
    clinical_train:
      class: File
      location: prepared:adrenal_train_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: fd7a6dc44d4a9b9d6c710097d1263e7573cac809cdc736bedd9c5ff78d25538d}]
    clinical_test:
      class: File
      location: prepared:adrenal_test_clin.tsv
      hashes: [{hash_function: SHA-256, hash_value: 5d1a5568f8bb0b7c8e21f294b88e3b2d7bcb3f0c9a1113320ec184c01c263647}]
    omics1_train:
      class: File
      location: prepared:adrenal_train_gex.tsv
      hashes: [{hash_function: SHA-256, hash_value: d199c35008a0c1b5c5b57976424e72dfcdc8a35cac44064ba278cac463201a82}]
    omics1_test:
      class: File
      location: prepared:adrenal_test_gex.tsv
      hashes: [{hash_function: SHA-256, hash_value: 51da242cc9e16de1e4f687d1e4fd309ca563975f4d2c8c1044e81f3e3c9636d5}]
    omics2_train:
      class: File
      location: prepared:adrenal_train_cna.tsv
      hashes: [{hash_function: SHA-256, hash_value: bc5dddb97ae8d4a5be42283c134b14083d4a63a46297eceb9eaf1e9d7e70df5c}]
    omics2_test:
      class: File
      location: prepared:adrenal_test_cna.tsv
      hashes: [{hash_function: SHA-256, hash_value: 2422d9f41719df84904bd4a893ed87a66714b9b32a313de704f5393462f6e51a}]
  outputs:
    Cox and KM plots: *survival_plots
    High-Low_risk_groups_embedding_pca_plot: *risk_plots
    flexynesis output: *kept
  added_outputs:
    flexynesis output:
      element_tests:
        job.embeddings_train:
          origin: derived from the input
          asserts:
            - has_text: {text: "ID\tE0\tE1"}
            - has_n_lines: {n: 53}
            - has_line_matching: {expression: 'TCGA-OR-A5J1(\t-?\d[\d.e-]+){16,128}'}
            - has_text_matching: {expression: '\t-?0\.\d+', min: 52}
        job.embeddings_test:
          origin: derived from the input; one patient has no copy number change, and is dropped
          asserts:
            - has_text: {text: "ID\tE0\tE1"}
            - has_n_lines: {n: 25}
            - has_line_matching: {expression: 'TCGA-OR-A5J3(\t-?\d[\d.e-]+){16,128}'}
            - has_text_matching: {expression: '\t-?0\.\d+', min: 24}
        job.feature_logs.mut:
          origin: derived from the input; a feature's variance in the test samples, whose log Flexynesis writes last
          asserts:
            - has_n_lines: {n: 199}
            - has_line_matching: {expression: 'DIRAS3\t0\.0\t7\.6776\d*\t.*'}
        job.feature_logs.cna:
          origin: derived from the input; a feature's variance in the test samples, whose log Flexynesis writes last
          asserts:
            - has_n_lines: {n: 199}
            - has_line_matching: {expression: 'DIRAS3\t0\.0\t0\.(24|2399)\d*\t.*'}
        job.feature_importance.GradientShap:
          origin: derived from the input; a row for each kept feature and class
          asserts:
            - has_n_lines: {n: 395, delta: 3}
            - has_line_matching: {expression: 'died\t0\t.*\tmut\t.*\tGradientShap', min: 50}
        job.feature_importance.IntegratedGradients:
          origin: derived from the input; a row for each kept feature and class
          asserts:
            - has_n_lines: {n: 395, delta: 3}
            - has_line_matching: {expression: 'died\t0\t.*\tmut\t.*\tIntegratedGradients', min: 50}
        job.predicted_labels:
          origin: derived from the input; 21 of the training patients died and 31 did not
          asserts:
            - has_n_lines: {n: 77}
            - has_line_matching: {expression: 'TCGA.*\tdied\t\t\t1(\.0)?\t\S+\ttrain\tDirectPred', n: 21}
            - has_line_matching: {expression: 'TCGA.*\tdied\t\t\t0(\.0)?\t\S+\ttrain\tDirectPred', n: 31}
        job.stats:
          origin: a model that has learnt something has a concordance of 0.6 or more, where chance has 0.5
          asserts:
            - has_line_matching: {expression: 'DirectPred\tdied\tnumerical\tcindex\t(0\.[6-9]\d*|1\.0)'}
