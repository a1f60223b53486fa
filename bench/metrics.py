"""Time and memory of paired_fastq_f1, against decompressing its six files. BENCH_PAIRS sets the number of pairs."""

import json
import math
import os
import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bench.measure import REPOSITORY, Figure, measure

PAIRS = 10_000_000
_BLOCK, _BASES = 10_000, 100
_TAG = b"uvwxyz"  # in every id, and nowhere else
_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"


def _records(mate: int) -> list[bytes]:
    """Random bases with binned qualities, which pack about as well as real reads."""
    random = np.random.default_rng(mate)
    bases = random.choice(np.frombuffer(b"ACGT", np.uint8), (_BLOCK, _BASES))
    qualities = random.choice(np.frombuffer(b"F:,#", np.uint8), (_BLOCK, _BASES), p=[0.85, 0.09, 0.05, 0.01])
    return [
        b"@SRR00000001.%s.%d/%d\n%s\n+\n%s\n" % (_TAG, n, mate, bases[n].tobytes(), qualities[n].tobytes())
        for n in range(_BLOCK)
    ]


def _write(path: Path, records: list[bytes], blocks: int) -> None:
    """A gzip member for each block, with ids of its own, at the cost of compressing one.

    Deflate copies the tag of each id from an earlier one, so a new tag in the first line changes them all.
    """
    text = b"".join(records)
    first = text[: text.index(b"\n")]
    packer = zlib.compressobj(wbits=-15, zdict=first)
    rest = packer.compress(text[len(first) :]) + packer.flush()
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        for block in range(blocks):
            tag = b"%06d" % block
            stored = struct.pack("<BHH", 0, len(first), len(first) ^ 0xFFFF) + first.replace(_TAG, tag)
            trailer = struct.pack("<II", zlib.crc32(text.replace(_TAG, tag)), len(text))
            file.writelines((_GZIP_HEADER, stored, rest, trailer))


def metrics(folder: Path, pairs: int | None = None) -> Iterator[Figure]:
    blocks = math.ceil((pairs or int(os.environ.get("BENCH_PAIRS", PAIRS))) / _BLOCK)
    task = folder / "tasks" / "bench-metric"
    task.mkdir(parents=True)
    (task / "rubric.json").write_text('{"expected_steps": [{"id": "align", "primary_tools": ["bowtie2"]}]}')
    (task / "task.yml").write_text("scoring: {metric: paired_fastq_f1}\n")
    (folder / "toolkit.toml").write_text('cache_dir = "store"\n')
    for mate, name in enumerate(("forward", "reverse"), start=1):
        records = _records(mate)
        _write(folder / "inputs" / f"{name}.fastqsanger.gz", records, blocks)
        _write(folder / "target" / f"filtered_{name}.fastqsanger.gz", records[::4], blocks)
        _write(folder / "final_answer" / f"filtered_{name}.fastqsanger.gz", [*records[4::4], records[1]], blocks)
    (folder / "final_answer" / "method.json").write_text('{"aligner": "bowtie2"}')

    usual = measure(["sh", "-c", "gzip -dc */*.gz > /dev/null"], folder)
    score = ["score", task.name, "final_answer", "--reference", "target", "--inputs", "inputs", "--json"]
    ours = measure([sys.executable, "-m", "toolkit", *score], folder, PYTHONPATH=str(REPOSITORY))
    kept = _BLOCK // 4
    expected = math.sqrt((kept - 1) / kept * (_BLOCK - kept - 1) / (_BLOCK - kept))
    if not math.isclose(json.loads(ours.output)[0]["acc"], expected):
        raise SystemExit(f"paired_fastq_f1 should be {expected}:\n{ours.output}")
    detail = f"{blocks * _BLOCK:,} pairs: gzip {usual.seconds:.1f} s, toolkit {ours.seconds:.1f} s"
    yield Figure("paired_fastq_f1 over gzip -dc", ours.seconds / usual.seconds, "x", at_most=3, detail=detail)
    yield Figure("paired_fastq_f1, peak memory", ours.peak_mb, "MB", at_most=2000)
