format: 1
title: Classify tumours and predict body fat
benchmark: gtn
origin: >-
  Galaxy Training Network, statistics/classification_regression
  (Hiltemann et al., PLoS Comput Biol 19(1), e1010752, 2023)
licence: CC-BY-4.0
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/80b2049318222325163623e21752ffa54dd1daa6/topics/statistics/tutorials/classification_regression/workflows/classification_LSVC.ga
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/training-material/80b2049318222325163623e21752ffa54dd1daa6/topics/statistics/tutorials/classification_regression/workflows/classification_LSVC-test.yml
# The tutorial has a second workflow of three steps beside this one, regression_GradientBoosting.ga, and GTN-bench does
# not say which it uses. The task has both. The second one's tools are bgruening's sklearn_ensemble 1.0.8.1 and
# plotly_regression_performance_plots 0.1. Neither workflow labels its predictions.
beyond_workflow:
  - body_fat_train
  - body_fat_test
  - body_fat_test_labels
  - output_actual_vs_pred
  - output_scatter_plot
  - output_residual_plot
  - predicted_classes
  - predicted_values
resources:
  threads: 1
  memory: 2G
  time: 10m
packages:
  conda: [scipy==1.13.1, libopenblas==0.3.34]  # as the single-cell tasks have, to share their layer
