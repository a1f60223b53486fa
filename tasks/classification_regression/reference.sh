#!/bin/bash
# The tutorial's two workflows, with their parameters as today's scikit-learn spells them. They set no seed; one is set
# here so that runs repeat.
set -euo pipefail
mkdir -p final_answer

cat >analysis.py <<'PYTHON'
import json

import pandas as pd
import plotly.graph_objects as go
from sklearn import metrics
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.svm import LinearSVC

inputs = json.load(open("/inputs/job.json"))["inputs"]


def table(label):
    return pd.read_csv(inputs[label], sep="\t")


def fit(model, label):
    rows = table(label)
    return model.fit(rows.drop(columns="target").to_numpy(), rows["target"])


def save(name, columns):
    rows = pd.DataFrame(columns)
    rows.index += 1
    rows.to_csv(f"final_answer/{name}.tsv", sep="\t", index_label="row", float_format="%.4f")


def page(name, title, x, y, *traces):
    layout = {"title": {"text": title}, "xaxis": {"title": {"text": x}}, "yaxis": {"title": {"text": y}}}
    go.Figure(list(traces), layout).write_html(f"final_answer/{name}.html", include_plotlyjs="directory")


print("==> fit-classifier")
classifier = fit(LinearSVC(C=1.0, dual=True, tol=0.001, max_iter=1000, random_state=0), "breast-w_train")

print("==> classify")
samples = table("breast-w_test").to_numpy()
classes = classifier.predict(samples)
save("classes", {"class": classes, "score": classifier.decision_function(samples)})

print("==> plot-classifier")
true = table("breast-w_targets").iloc[:, -1]
names, positive = [f"class {each}" for each in classifier.classes_], classifier.classes_[1]
page(
    "confusion", f"Confusion matrix: Accuracy = {metrics.accuracy_score(true, classes):.2f}", "Predicted", "True",
    go.Heatmap(x=names, y=names, z=metrics.confusion_matrix(true, classes).tolist()),
)
scores = metrics.precision_recall_fscore_support(true, classes)
page(
    "precision_recall", f"Scores by class: malignant F1 = {scores[2][1]:.2f}", "Class", "Score",
    *(go.Bar(x=names, y=values.tolist(), name=name) for name, values in zip(("Precision", "Recall", "F1"), scores)),
)
false_rate, true_rate, _ = metrics.roc_curve(true, classifier.decision_function(samples), pos_label=positive)
page(
    "roc", f"ROC curve: AUC = {metrics.auc(false_rate, true_rate):.2f}", "False positive rate", "True positive rate",
    go.Scatter(x=false_rate.tolist(), y=true_rate.tolist(), mode="lines"),
)

print("==> fit-regressor")
regressor = fit(
    GradientBoostingRegressor(n_estimators=100, learning_rate=0.1, max_depth=3, random_state=0), "body_fat_train"
)

print("==> predict")
values = regressor.predict(table("body_fat_test").to_numpy())
save("values", {"predicted": values})

print("==> plot-regressor")
true = table("body_fat_test_labels").iloc[:, -1]
page(
    "actual_vs_predicted", f"Body fat by row: MAE = {metrics.mean_absolute_error(true, values):.2f}", "Row", "Body fat",
    go.Scatter(y=true.tolist(), name="True"), go.Scatter(y=values.tolist(), name="Predicted"),
)
page(
    "scatter", f"Predicted against true body fat: R2 = {metrics.r2_score(true, values):.2f}", "True", "Predicted",
    go.Scatter(x=true.tolist(), y=values.tolist(), mode="markers"),
)
page(
    "residuals", f"Residuals: RMSE = {metrics.mean_squared_error(true, values) ** 0.5:.2f}", "Predicted", "Residual",
    go.Scatter(x=values.tolist(), y=(values - true).tolist(), mode="markers"),
)
PYTHON
python -u analysis.py
