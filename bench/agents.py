"""What `run` costs beyond `docker run`, and what tracing adds to an agent's time."""

import json
import shutil
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.measure import TOOLKIT, Cost, Figure, measure


def _medians(rounds: int, first: Callable[[], float], second: Callable[[], float]) -> tuple[float, float]:
    """The two take turns at going first, so that a change in the machine's load falls on both."""
    seconds: dict[Callable[[], float], list[float]] = {first: [], second: []}
    for number in range(rounds):
        for each in (second, first) if number % 2 else (first, second):
            seconds[each].append(each())
    return statistics.median(seconds[first]), statistics.median(seconds[second])


def agents(folder: Path) -> Iterator[Figure]:
    def toolkit(*arguments: object) -> Cost:
        return measure([TOOLKIT, *arguments], folder, TOOLKIT_CONTAINER_ENGINE="running")

    toolkit("init", "--task", "mapping")
    image = json.loads(toolkit("build", "mapping", "--json").output)[0]["image"]

    def trivial() -> float:
        return toolkit("run", "mapping", "--case=lambda", "--", "true").seconds

    trivial()  # the first run fetches the case's inputs
    plain = ["docker", "run", "--rm", "--network=none", image, "true"]
    usual, ours = _medians(9, lambda: measure(plain, folder).seconds, trivial)
    detail = f"docker run {usual:.2f} s, toolkit {ours:.2f} s"
    yield Figure("run, beyond docker run", ours - usual, "s", at_most=1, detail=detail)

    size, run = 10**9, folder / "much-output"
    much = f"yes 'a line of the log' | head -c {size}"
    command = [TOOLKIT, "run", "mapping", "--case=lambda", "--out", run, "--", "sh", "-c", much]
    cost = measure(["sh", "-c", 'exec "$@" >/dev/null', "sh", *command], folder, TOOLKIT_CONTAINER_ENGINE="running")
    kept = 100 * (run / "stdout.log").stat().st_size / size
    shutil.rmtree(run)
    yield Figure("kept of 1 GB of an agent's output", kept, "%", at_least=100, at_most=100)
    yield Figure("memory for that", cost.peak_mb, "MB", at_most=300, detail=f"{cost.seconds:.1f} s")

    script = shutil.copy(folder / "tasks/mapping/reference.sh", folder)

    def reference(option: str) -> float:
        """The agent's own time, without the toolkit's start-up, which would flatter the ratio."""
        options = ["--case=lambda", "--json", "--mount", script, option]
        (record,) = json.loads(toolkit("run", "mapping", *options, "--", "bash", "/agent/reference.sh").output)
        if record["traced"] != (option == "--trace"):
            raise SystemExit("this engine does not allow tracing, so its cost cannot be measured")
        return float(record["seconds"])

    untraced, traced = _medians(5, lambda: reference("--no-trace"), lambda: reference("--trace"))
    detail = f"untraced {untraced:.1f} s, traced {traced:.1f} s"
    yield Figure("added by tracing, mapping's reference", 100 * (traced / untraced - 1), "%", at_most=10, detail=detail)
