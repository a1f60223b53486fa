# The support vector machine by a general optimiser, boosting as a loop over single trees, and Plotly Express.
set -euo pipefail
python - <<'PYTHON'
import json

import numpy as np
import pandas as pd
import plotly.express as px
from scipy.optimize import minimize
from sklearn.tree import DecisionTreeRegressor

inputs = json.load(open("/inputs/job.json"))["inputs"]


def tables(*labels):
    train, test, true = (pd.read_csv(inputs[label], sep="\t") for label in labels)
    return train[test.columns].to_numpy(), train["target"].to_numpy(), test.to_numpy(), true["target"].to_numpy()


def page(name, title, x, y):
    figure = px.scatter(pd.DataFrame({"x": x, "y": y}), x="x", y="y", title=title)
    figure.write_html(f"final_answer/{name}.html")


def save(name, columns):
    pd.DataFrame({"row": range(1, len(test) + 1), **columns}).to_csv(f"final_answer/{name}.tsv", sep="\t", index=False)


x, y, test, true = tables("breast-w_train", "breast-w_test", "breast-w_targets")


def loss(w):
    return w[1:] @ w[1:] / 2 + (np.maximum(0, 1 - (2 * y - 1) * (x @ w[1:] + w[0])) ** 2).sum()


w = minimize(loss, np.zeros(x.shape[1] + 1)).x
score = test @ w[1:] + w[0]
called = (score > 0).astype(int)
save("classes", {"class": called, "score": score.round(2)})
counts = pd.crosstab(true, called).to_numpy()
precision, recall = counts.diagonal() / counts.sum(0), counts.diagonal() / counts.sum(1)
f1 = 2 * precision * recall / (precision + recall)
ranked = true[np.argsort(-score)]
auc = (score[true == 1, None] > score[true == 0]).mean()
px.imshow(counts).update_layout(title=f"Accuracy = {(called == true).mean():.2f}").write_html("final_answer/confusion.html")
page("precision_recall", f"F1 = {f1[1]:.2f}", ["P0", "P1", "R0", "R1", "F0", "F1"], [*precision, *recall, *f1])
page("roc", f"AUC = {auc:.2f}", (1 - ranked).cumsum() / (1 - ranked).sum(), ranked.cumsum() / ranked.sum())

x, y, test, true = tables("body_fat_train", "body_fat_test", "body_fat_test_labels")
fitted, predicted = np.full(len(y), y.mean()), np.full(len(test), y.mean())
for seed in range(100):
    tree = DecisionTreeRegressor(max_depth=3, random_state=seed).fit(x, y - fitted)
    fitted += 0.1 * tree.predict(x)
    predicted += 0.1 * tree.predict(test)
save("values", {"predicted": predicted.round(2)})
errors = predicted - true
page("actual_vs_predicted", f"MAE = {abs(errors).mean():.2f}", [*range(len(true))] * 2, [*true, *predicted])
page("scatter", f"R2 = {1 - (errors**2).mean() / true.var():.2f}", true, predicted)
page("residuals", f"RMSE = {(errors**2).mean() ** 0.5:.2f}", predicted, errors)
PYTHON
