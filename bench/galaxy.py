"""A Galaxy run against its replay, and what Galaxy adds to each job."""

import json
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from bench.measure import REPOSITORY, TOOLKIT, Cost, Figure, measure

_EXAMPLE = REPOSITORY / "examples/galaxy"
_ROUNDS = 3
_UNTUNED = "from toolkit.galaxy.settings import QUICK; QUICK.clear(); from toolkit.cli import main; main()"


def galaxy(folder: Path) -> Iterator[Figure]:
    def verify(*options: object, program: tuple[object, ...] = (TOOLKIT,)) -> Cost:
        return measure([*program, "verify", "coverage", "--case=case-1", "--json", *options], folder)

    def medians(costs: list[Cost]) -> tuple[float, float]:
        """Of the whole command, and of the case alone."""
        cases = (json.loads(cost.output)[0]["seconds"] for cost in costs)
        return statistics.median(cost.seconds for cost in costs), statistics.median(cases)

    measure([TOOLKIT, "import", _EXAMPLE, "--id", "coverage"], folder)
    with (folder / "tasks/coverage/task.yml").open("a") as spec:
        spec.write("genomes: {toy1: genome}\n")
    (first,) = json.loads(verify("--record", "--wrappers", _EXAMPLE / "wrappers").output)  # installs and builds
    script = next(Path(folder, finding["file"]) for finding in first["findings"] if finding["code"] == "recorded")
    jobs = sum(line.startswith("job ") and "toy1" not in line for line in script.read_text().splitlines())

    rounds = [(verify(), verify("--engine=replay")) for _ in range(_ROUNDS)]
    (run, run_case), (replay, replay_case) = (medians(list(costs)) for costs in zip(*rounds, strict=True))
    detail = f"verify with Galaxy {run:.1f} s, with its replay {replay:.1f} s"
    yield Figure("a replay against the Galaxy run", run / replay, "x", at_least=10, detail=detail)
    detail = f"Galaxy {run_case:.1f} s, replay {replay_case:.1f} s"
    yield Figure("the same, for the case alone", run_case / replay_case, "x", detail=detail)
    yield Figure("Galaxy's start, and the command's own time", run - run_case, "s")
    yield Figure("added to each job", (run_case - replay_case) / jobs, "s", detail=f"{jobs} jobs, a container for each")
    untuned = medians([verify(program=(sys.executable, "-c", _UNTUNED))])[1]
    yield Figure("the same, with Galaxy's own intervals", (untuned - replay_case) / jobs, "s")
