- name: upstream
  data: upstream
  doc: The tests of the tutorial's two workflows, as one case. No checksum is known for their inputs.
  job:
    breast-w_train:
      class: File
      location: https://zenodo.org/record/3248907/files/breast-w_train.tsv
      filetype: tabular
    breast-w_test:
      class: File
      location: https://zenodo.org/record/3248907/files/breast-w_test.tsv
      filetype: tabular
    breast-w_targets:
      class: File
      location: https://zenodo.org/record/3248907/files/breast-w_targets.tsv
      filetype: tabular
    body_fat_train:
      class: File
      location: https://zenodo.org/record/3248907/files/body_fat_train.tsv
      filetype: tabular
    body_fat_test:
      class: File
      location: https://zenodo.org/record/3248907/files/body_fat_test.tsv
      filetype: tabular
    body_fat_test_labels:
      class: File
      location: https://zenodo.org/record/3248907/files/body_fat_test_labels.tsv
      filetype: tabular
  outputs: &upstream
    output_roc: {asserts: [{has_text: {text: "<html>"}}]}
    output_confusion: {asserts: [{has_text: {text: "<html>"}}]}
    output_prf: {asserts: [{has_text: {text: "<html>"}}]}
    output_scatter_plot: {asserts: [{has_text: {text: "<html>"}}]}
    output_actual_vs_pred: {asserts: [{has_text: {text: "<html>"}}]}
    output_residual_plot: {asserts: [{has_text: {text: "<html>"}}]}

- name: every-fifth-row
  data: substitute
  doc: >-
    The tutorial's two real data sets as the Penn Machine Learning Benchmarks have them: William Wolberg's 699 breast
    tumours (breast-w), and the body fat of 252 men by Penrose, Nelson and Fisher (560_bodyfat). Every fifth row is held
    out, which is not upstream's split. The files have no address; they are found by checksum in TOOLKIT_DATA_DIR.
  job:
    breast-w_train:
      class: File
      name: breast-w_train.tsv
      hashes:
        - {hash_function: SHA-256, hash_value: 650fec31ab01734350f06d28b245aece83a2b5ad2c485ccac019121c7d2fed9c}
    breast-w_test:
      class: File
      name: breast-w_test.tsv
      hashes:
        - {hash_function: SHA-256, hash_value: 5a254a31a379ceb56a7911b347b9c44a10827432f3accfb3f78a0e3b6843f3e9}
    breast-w_targets:
      class: File
      name: breast-w_targets.tsv
      hashes:
        - {hash_function: SHA-256, hash_value: 04060ab8577025f04dd9afa8b438c28c33b94f9750c399214c3c01bb6c014ebe}
    body_fat_train:
      class: File
      name: body_fat_train.tsv
      hashes:
        - {hash_function: SHA-256, hash_value: 0e4e4fd705d7e5872947591a7b4f284387fa9395ded4e06603ace0a7763b48e7}
    body_fat_test:
      class: File
      name: body_fat_test.tsv
      hashes:
        - {hash_function: SHA-256, hash_value: 37fce05ca6ce6fcf4c173ff34111d3a8245aa2a4a95aa4bb1ac6ba7f1888be39}
    body_fat_test_labels:
      class: File
      name: body_fat_test_labels.tsv
      hashes:
        - {hash_function: SHA-256, hash_value: c654e2b6206d61328c265dc94c87e0cc197de4dcfdf5d67045f9cd3f2cb0a04f}
  outputs: *upstream
  added_outputs:
    output_confusion:
      origin: recorded from a run as 0.96, with room for another sound model
      asserts: [{has_text_matching: {expression: 'Accuracy = 0\.9[4-9]'}}]
    output_prf:
      origin: recorded from a run as 0.95, with room for another sound model
      asserts: [{has_text_matching: {expression: 'F1 = 0\.9[1-8]'}}]
    output_roc:
      origin: recorded from a run as 0.99, with room for another sound model
      asserts: [{has_text_matching: {expression: 'AUC = (0\.9[7-9]|1\.00)'}}]
    predicted_classes:
      origin: derived from the input, where 46 of 139 tumours are malignant; the first twelve are their true classes
      asserts:
        - has_n_lines: {n: 139}
        - has_line: {line: "1", n: 46, delta: 4}
        - has_line: {line: "0", n: 93, delta: 4}
        - has_text_matching: {expression: '\A0\n0\n1\n(0\n){4}(1\n){5}'}
    output_actual_vs_pred:
      origin: recorded from a run as 0.35, with room for another sound model
      asserts: [{has_text_matching: {expression: 'MAE = 0\.[1-7]\d'}}]
    output_scatter_plot:
      origin: recorded from a run as 0.99, with room for another sound model
      asserts: [{has_text_matching: {expression: 'R2 = (0\.9[6-9]|1\.00)'}}]
    output_residual_plot:
      origin: recorded from a run as 0.73, with room for another sound model
      asserts: [{has_text_matching: {expression: 'RMSE = (0\.[3-9]|1\.[0-4])\d'}}]
    predicted_values:
      origin: derived from the input, whose first true values are 28.7, 11.7, 22.1 and 16.5, and whose last is 29.3
      asserts:
        - has_n_lines: {n: 50}
        - has_text_matching: {expression: '\A2[7-9]\.\d+\n1[0-2]\.\d+\n2[1-3]\.\d+\n1[5-7]\.\d+\n'}
        - has_text_matching: {expression: '\n(2[89]|30)\.\d+\n?\Z'}
