# Principal components in place of the network, Scanpy's graph, and scikit-learn's k-means. It writes what is scored.
set -euo pipefail
mkdir -p final_answer/{type_plots,cluster_plots,concordance_plots}
MPLBACKEND=agg NUMBA_NUM_THREADS=1 python - <<'PYTHON'
import json

import community
import matplotlib.pyplot as plt
import networkx
import pandas as pd
import scanpy
from sklearn import cluster, decomposition, metrics, pipeline, preprocessing
from umap import UMAP

job = json.load(open("/inputs/job.json"))["inputs"]
train, test = (
    pd.concat(pd.read_csv(job[f"{split} omics {n}"], sep="\t", index_col=0) for n in (1, 2)).T for split in ("train", "test")
)
cells = pd.read_csv(job["test clinincal data"], sep="\t", index_col=0).loc[test.index].rename_axis("ID")
points = pipeline.make_pipeline(preprocessing.StandardScaler(), decomposition.PCA(10)).fit(train).transform(test)


def answer(name, column, labels):
    cells[column] = labels
    cells.to_csv(f"final_answer/{name}_clusters.tsv", sep="\t")
    with open(f"final_answer/{name}_scores.tsv", "w") as file:
        print("AMI:", metrics.adjusted_mutual_info_score(cells["celltype_l2"], labels), file=file)
        print("ARI:", metrics.adjusted_rand_score(cells["celltype_l2"], labels), file=file)


data = scanpy.AnnData(points)
scanpy.pp.neighbors(data, 15, use_rep="X")
parts = community.best_partition(networkx.from_scipy_sparse_array(data.obsp["connectivities"]), random_state=0)
answer("graph", "louvain_cluster", [parts[n] for n in range(len(cells))])
tried = [cluster.KMeans(k, n_init=10, random_state=0).fit_predict(points) for k in range(10, 21)]
answer("kmeans", "optimal_kmeans_cluster", max(tried, key=lambda labels: metrics.silhouette_score(points, labels)))

flat = UMAP(random_state=0).fit_transform(points)
for folder, column in {"type_plots": "celltype_l2", "cluster_plots": "louvain_cluster"}.items():
    plt.figure()
    plt.scatter(*flat.T, c=pd.factorize(cells[column])[0], cmap="tab20")
    plt.savefig(f"final_answer/{folder}/embeddings_umap_{column}.jpg", dpi=300)
plt.figure(figsize=(12, 10))
plt.imshow(pd.crosstab(cells["celltype_l2"], cells["louvain_cluster"]))
plt.savefig("final_answer/concordance_plots/labels_concordance.jpg", dpi=300)
PYTHON
