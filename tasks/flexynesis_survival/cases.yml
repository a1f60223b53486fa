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

- name: adrenal
  data: substitute
  doc: >-
    Adrenocortical tumours of The Cancer Genome Atlas (Zheng et al., Cancer Cell 29, 723, 2016), with the expression and
    copy numbers of 198 genes, as MultiAssayExperiment ships them. Upstream's assertions are kept, but for those on files
    that name its patients or genes.
  resources: {threads: 1}
  job:
    cohort:
      class: File
      location: package:r-bioc-multiassayexperiment/usr/lib/R/site-library/MultiAssayExperiment/data/miniACC.RData
    data_note: >-
      cohort holds miniACC, a MultiAssayExperiment of R; the Python package rdata can parse it. The layers are gex, which
      is log2 of 1 plus its assay RNASeq2GeneNorm, and cna, which is its assay gistict. A sample's first 12 characters
      name its patient. Of the patients with both layers and the target, sorted by name, every third is for the test.
      The time is days_to_death, or else days_to_last_followup, and the event is vital_status.
  outputs:
    Cox and KM plots: *survival_plots
    High-Low_risk_groups_embedding_pca_plot: *risk_plots
    flexynesis output:
      element_tests:
        job.feature_importance.GradientShap: *shap
        job.feature_importance.IntegratedGradients: *gradients
        job.predicted_labels: *predictions
        job.stats: *stats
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
        job.feature_logs.gex:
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
            - has_line_matching: {expression: 'died\t0\t.*\tgex\t.*\tGradientShap', min: 50}
        job.feature_importance.IntegratedGradients:
          origin: derived from the input; a row for each kept feature and class
          asserts:
            - has_n_lines: {n: 395, delta: 3}
            - has_line_matching: {expression: 'died\t0\t.*\tgex\t.*\tIntegratedGradients', min: 50}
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
