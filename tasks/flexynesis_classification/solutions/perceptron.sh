# A perceptron of scikit-learn, and UMAP of its hidden layer. It writes what is scored.
set -euo pipefail
mkdir -p final_answer/{results,plots,umap}_{1,5}
MPLBACKEND=agg python - <<'PYTHON'
import json

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import umap
from sklearn import metrics
from sklearn.decomposition import PCA
from sklearn.model_selection import GridSearchCV
from sklearn.neural_network import MLPClassifier

job = json.load(open("/inputs/job.json"))["inputs"]
target = job.get("target", "CLAUDIN_SUBTYPE")


def read(split):
    clin, gex, cna = (pd.read_csv(job[f"{name}_{split}"], sep="\t", index_col=0) for name in ("clin", "gex", "cna"))
    return pd.concat([gex, cna]).T.loc[clin.index], clin[target]


def save(name):
    plt.savefig(f"final_answer/{name}.jpg", dpi=300)
    plt.close()


def scatter(name, points, labels):
    plt.scatter(*points.T, c=pd.factorize(labels)[0])
    save(name)


(train, labels), (test, known) = read("train"), read("test")
train, test = ((each - train.mean()) / train.std() for each in (train[labels.notna()], test))
labels, has_label = labels.dropna(), known.notna().to_numpy()
for n, penalties in {1: [0.1], 5: [0.01, 0.1, 0.3, 1, 3]}.items():
    search = GridSearchCV(MLPClassifier((32,), max_iter=200, batch_size=64, random_state=n), {"alpha": penalties}, cv=2)
    model = search.fit(train, labels).best_estimator_
    predicted = pd.Series(model.predict(test), test.index, name="predicted_label")
    predicted.to_csv(f"final_answer/classes_{n}.tsv", sep="\t", index_label="sample_id")
    accuracy = metrics.balanced_accuracy_score(known[has_label], predicted[has_label])
    with open(f"final_answer/results_{n}/job.stats.tsv", "w") as file:
        print("method", "var", "variable_type", "metric", "value", sep="\t", file=file)
        print("DirectPred", target, "categorical", "balanced_acc", accuracy, sep="\t", file=file)
    hidden = np.maximum(0, test.to_numpy() @ model.coefs_[0] + model.intercepts_[0])
    for kind, colours in {"known": known, "predicted": predicted}.items():
        scatter(f"plots_{n}/job.embeddings_test_pca_{target}_{kind}", PCA(2).fit_transform(hidden), colours)
    for name, chances in zip(model.classes_, model.predict_proba(test[has_label]).T):
        precision, recall, _ = metrics.precision_recall_curve(known[has_label] == name, chances)
        plt.plot(recall, precision)
    save(f"plots_{n}/labels_pr_curves_{target}")
    scatter(f"umap_{n}/embeddings_umap_known_label", umap.UMAP(n_epochs=50).fit_transform(hidden), known)
PYTHON
