"""The tumours of miniACC that have both layers and a subtype, as tables. Every third is for the test."""

import json

import numpy as np
import pandas as pd
import rdata


def fields(pairs):
    """The entries of an R pairlist, by name."""
    found = {}
    while pairs is not None and pairs.tag is not None:
        found[(pairs.tag.referenced_object or pairs.tag).value.value.decode()] = pairs.value[0]
        pairs = pairs.value[1]
    return found


def matrices(node, seen):
    """Each named matrix below an R object. rdata cannot convert the object as a whole, because it holds code."""
    node = node.referenced_object or node
    if id(node) in seen:
        return
    seen.add(id(node))
    if "dimnames" in fields(node.attributes):
        yield rdata.conversion.convert(node).to_pandas()
        return
    below = node.value if isinstance(node.value, (list, tuple)) else []
    if hasattr(node.value, "hash_table"):
        below = [node.value.frame, node.value.hash_table]
    for child in (*below, node.attributes):
        if isinstance(child, rdata.parser.RObject):
            yield from matrices(child, seen)


with open("/inputs/job.json") as job:
    packed = rdata.parser.parse_file(json.load(job)["inputs"]["cohort"])
cohort = fields(fields(packed.object)["miniACC"].attributes)
assays = fields(cohort["ExperimentList"].attributes)["listData"].value
gex, cna = (next(matrices(assay, set())).rename(columns=lambda name: name[:12]) for assay in assays[:2])
patients = pd.DataFrame(rdata.conversion.convert(cohort["colData"]).listData).set_index("patientID")
clinical = pd.DataFrame({"subtype": patients["C1A.C1B"]}).dropna()
clinical = clinical[clinical.index.isin(gex.columns) & clinical.index.isin(cna.columns)].sort_index()
for split, chosen in {"train": clinical.drop(clinical.index[2::3]), "test": clinical[2::3]}.items():
    chosen.to_csv(f"adrenal_{split}_clin.tsv", sep="\t", index_label="ID")
    for layer, values in {"gex": np.log2(gex + 1), "cna": cna}.items():
        values[chosen.index].to_csv(f"adrenal_{split}_{layer}.tsv", sep="\t", index_label="gene", float_format="%.6f")
