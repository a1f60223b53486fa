"""Splits the interleaved reads of SRR059298 into two files, and keeps a sample that is rich in short inserts.

In the whole file, few pairs need trimming, so an answer that only filters would score nearly as well as a right one.
"""

import gzip
import json
import re

COMPLEMENT = bytes.maketrans(b"ACGT", b"TGCA")

with open("/inputs/job.json") as job, gzip.open(json.load(job)["inputs"]["interleaved"]) as lines:
    records = list(zip(*[lines] * 4, strict=True))

pairs = [
    (forward, reverse)
    for number, (forward, reverse) in enumerate(zip(records[::2], records[1::2], strict=True))
    # Where the forward read reaches the start of its mate, the insert is no longer than a read.
    if number % 4 == 0 or reverse[1][:20].translate(COMPLEMENT)[::-1] in forward[1]
]
for name, mates in zip(("forward", "reverse"), zip(*pairs, strict=True), strict=True):
    with gzip.GzipFile(f"{name}.fastqsanger.gz", "wb", compresslevel=6, mtime=0) as file:
        # The archive ends the mates' ids with .1 and .2. Here a pair has one id.
        file.write(b"".join(re.sub(rb"\.[12] ", b" ", title) + bases + b"+\n" + q for title, bases, _, q in mates))
