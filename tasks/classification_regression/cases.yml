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

- name: simulated
  data: substitute
  doc: >-
    Simulated by test-data/simulate.py: 760 tumours and the body fat of 760 men, of which 160 each are held out. The
    noise is strong, so the true values, which are among the inputs, do not pass for predictions. It runs anywhere.
  prepare: {script: test-data/simulate.py}
  job:
    breast-w_train:
      class: File
      location: prepared:tumours_train.tsv
      hashes: [{hash_function: SHA-256, hash_value: 752bd05ecbfbab49c75e20aba235cd1e30d3dbca181db92f080d719a0cb0803b}]
    breast-w_test:
      class: File
      location: prepared:tumours_test.tsv
      hashes: [{hash_function: SHA-256, hash_value: db2df17dc8289e13ded99683df36d392fb70626e7821ca5359d10138edfe7070}]
    breast-w_targets:
      class: File
      location: prepared:tumours_true.tsv
      hashes: [{hash_function: SHA-256, hash_value: 2b956e868efba61cd1cf33f29619eb70cec3d5e5390bdb196c76c3fd74a91e60}]
    body_fat_train:
      class: File
      location: prepared:body_fat_train.tsv
      hashes: [{hash_function: SHA-256, hash_value: f65035983a67f09d6a03e3559355e3f80fff0a942fa6adf19977cb686154ab61}]
    body_fat_test:
      class: File
      location: prepared:body_fat_test.tsv
      hashes: [{hash_function: SHA-256, hash_value: 128aa09619cce67c69242b7832c65f52ea64a6b5122aee612639fc782367dc19}]
    body_fat_test_labels:
      class: File
      location: prepared:body_fat_true.tsv
      hashes: [{hash_function: SHA-256, hash_value: 2ffe61c12e9b35d7d68982f436507774a5e526cf16e205a18e57e11f7b916698}]
  outputs: *upstream
  added_outputs:
    output_confusion:
      origin: &by_hand derived from the input by solutions/by-hand.sh, which uses neither of the reference's models
      asserts: [{has_text_matching: {expression: 'Accuracy = 0\.6[7-9]'}}]
    output_prf: {origin: *by_hand, asserts: [{has_text_matching: {expression: 'F1 = 0\.5[0-2]'}}]}
    output_roc: {origin: *by_hand, asserts: [{has_text_matching: {expression: 'AUC = 0\.7[2-4]'}}]}
    predicted_classes:
      origin: *by_hand
      asserts:
        - has_n_lines: {n: 161}
        - has_line_matching: {expression: '\d+\t1\t\S+', n: 46, delta: 1}
        - has_line_matching: {expression: '1\t1\t0\.5[56]\d*'}
        - has_line_matching: {expression: '2\t0\t-0\.9[56]\d*'}
    output_actual_vs_pred: {origin: *by_hand, asserts: [{has_text_matching: {expression: 'MAE = 3\.[34]\d'}}]}
    output_scatter_plot: {origin: *by_hand, asserts: [{has_text_matching: {expression: 'R2 = 0\.7[0-2]'}}]}
    output_residual_plot: {origin: *by_hand, asserts: [{has_text_matching: {expression: 'RMSE = 4\.2\d'}}]}
    predicted_values:
      origin: *by_hand
      asserts:
        - has_n_lines: {n: 161}
        - has_text_matching: {expression: '\n1\t19\.[5-7]\d*\n2\t22\.[6-8]\d*\n3\t26\.[5-7]'}
