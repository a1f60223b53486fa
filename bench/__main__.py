"""python -m bench [SUITE]...: print each figure beside its target, and exit with 1 if one is missed."""

import os
import sys
import tempfile
from pathlib import Path

from bench.agents import agents
from bench.builds import builds
from bench.checks import checks
from bench.evaluation import evaluation
from bench.galaxy import galaxy
from bench.growth import growth
from bench.large_image import memory
from bench.layers import layers
from bench.meaning import meaning
from bench.metrics import metrics
from bench.pinned_steps import pinned_steps
from bench.pull import pull
from bench.start import start
from bench.trace import trace
from bench.workspace import workspace

SUITES = {
    "builds": builds,
    "memory": memory,
    "layers": layers,
    "start": start,
    "pinned-steps": pinned_steps,
    "pull": pull,
    "checks": checks,
    "growth": growth,
    "agents": agents,
    "eval": evaluation,
    "trace": trace,
    "metrics": metrics,
    "meaning": meaning,
    "galaxy": galaxy,
    "workspace": workspace,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - SUITES.keys():
        raise SystemExit(f"there is no suite {', '.join(unknown)}; there are {', '.join(SUITES)}")
    for name in ("TOOLKIT_CACHE_DIR", "TOOLKIT_REGISTRY"):
        os.environ.pop(name, None)
    print(f"{os.cpu_count()} cores")
    missed = 0
    for name in names or SUITES:
        with tempfile.TemporaryDirectory(prefix="gtn-toolkit-bench-") as folder:
            for figure in SUITES[name](Path(folder)):
                print(figure, flush=True)
                missed += not figure.holds
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
