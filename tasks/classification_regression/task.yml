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
scoring:
  outputs:
    classes.tsv: {metric: table, key: row, columns: [score], absolute: 0.03, weight: 10}
    # Where two splits of a tree are equally good, the seed chooses, and a few predictions move.
    values.tsv: {metric: table, key: row, columns: [predicted], absolute: 0.5, weight: 10}
    # A page's plot cannot be read. Only its figure is checked, which can nearly be guessed, so it weighs little.
    confusion.html: {metric: numbers, numbers: {accuracy: {patterns: 'Accuracy = (\d\.\d+)'}}, absolute: 0.01}
    precision_recall.html: {metric: numbers, numbers: {f1: {patterns: 'F1 = (\d\.\d+)'}}, absolute: 0.01}
    roc.html: {metric: numbers, numbers: {auc: {patterns: 'AUC = (\d\.\d+)'}}, absolute: 0.01}
    actual_vs_predicted.html: {metric: numbers, numbers: {mae: {patterns: 'MAE = (\d+\.\d+)'}}, absolute: 0.05}
    scatter.html: {metric: numbers, numbers: {r2: {patterns: 'R2 = (-?\d\.\d+)'}}, absolute: 0.01}
    residuals.html: {metric: numbers, numbers: {rmse: {patterns: 'RMSE = (\d+\.\d+)'}}, absolute: 0.05}
resources:
  threads: 1
  memory: 2G
  time: 10m
# Plotly 4.3.0's Express calls inspect.getargspec, which Python 3.11 lacks. NumPy and pandas stay in the series of its time.
packages:
  conda: [python=3.10, numpy<1.24, pandas<2]
