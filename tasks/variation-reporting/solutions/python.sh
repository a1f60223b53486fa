# All in Python.
PYTHONPATH=/agent python3 - <<'PYTHON'
import json

import tables

job = json.load(open("/inputs/job.json"))["inputs"]
af, dp, dp_alt = (job[f"{name} Filter"] for name in ("AF", "DP", "DP_ALT"))
flag = f"min_af_{af}Xmin_dp_{dp}Xmin_dp_alt_{dp_alt}"

def records(path):
    for chrom, pos, _, ref, alt, _, verdict, text in (line.split() for line in open(path) if line[0] != "#"):
        info = dict(each.split("=", 1) for each in text.split(";") if "=" in each)
        if depth := int(info["DP"]):
            support = sum(map(int, info["DP4"].split(",")[2:]))
            if support / depth < af or depth < dp or round(float(info["AF"]) * depth) < dp_alt:
                verdict = flag if verdict in ("PASS", ".") else f"{verdict};{flag}"
            yield chrom, pos, verdict, ref, alt, depth, info["AF"], info["DP4"], info["SB"], info.get("EFF", ".")

tables.report({sample: records(path) for sample, path in job["Variation data to report"].items()})
PYTHON
