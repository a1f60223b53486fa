"""How fast Python tools start in a read-only image, against the same image with a warm bytecode cache."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from bench.measure import Figure, measure
from bench.place import Bench

_STARTS = {"multiqc": "multiqc --version", "scanpy": "python -c 'import scanpy'"}
# The first start fills the page cache, and where it can write, Python's own.
_TIMED = 'TIMEFORMAT=%R; eval "$0" >/dev/null && for _ in 1 2 3; do { time eval "$0" &>/dev/null || exit; } 2>&1; done'


def _seconds(folder: Path, image: str, command: str, *options: str) -> float:
    scratch = ["--tmpfs", "/tmp", "--tmpfs", "/home/user"]
    run = ["docker", "run", "--rm", "--network", "none", *scratch, *options, image, "bash", "-c", _TIMED, command]
    return statistics.median(map(float, measure(run, folder).output.split()))


def start(folder: Path) -> Iterator[Figure]:
    bench = Bench(folder)
    spec = {"tools": {"multiqc": {"source": "pypi", "version": "1.19", "reason": "as in mapping"}}}
    bench.write("bench-start", list(_STARTS), spec)
    try:
        image = json.loads(bench.toolkit("build", "bench-start", "--json").output)[0]["image"]
        for command in _STARTS.values():
            ours, warm = _seconds(folder, image, command, "--read-only"), _seconds(folder, image, command)
            yield Figure(command, ours / warm, "x", at_most=1.2, detail=f"read-only {ours:.2f} s, warm {warm:.2f} s")
    finally:
        bench.remove_images("bench-start")
