"""Timing commands, and holding figures to their targets."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

REPOSITORY = Path(__file__).parent.parent
TOOLKIT = str(Path(sys.executable).with_name("toolkit"))


class Cost(NamedTuple):
    seconds: float
    peak_mb: float
    output: str


def measure(command: Sequence[object], cwd: Path, allowed: Sequence[int] = (0,), **variables: str) -> Cost:
    # An installed toolkit has its bytecode. A checkout gets it on first use, unless this variable forbids that.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | variables
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, env=environment, stdout=out, stderr=err)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        if process.returncode not in allowed:
            raise SystemExit(f"{' '.join(map(str, command))} failed:\n{out.read()[-3000:]}{err.read()[-3000:]}")
        return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6, out.read())


def medians(rounds: int, first: Callable[[], float], second: Callable[[], float]) -> tuple[float, float]:
    """The two take turns at going first, so that a change in the machine's load falls on both."""
    seconds: dict[Callable[[], float], list[float]] = {first: [], second: []}
    for number in range(rounds):
        for each in (second, first) if number % 2 else (first, second):
            seconds[each].append(each())
    return statistics.median(seconds[first]), statistics.median(seconds[second])


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    detail: str = ""

    @property
    def holds(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )

    def __str__(self) -> str:
        target = f">= {self.at_least}" if self.at_least else f"<= {self.at_most}" if self.at_most else ""
        verdict = "" if not target else "ok" if self.holds else "MISSED"
        return f"{self.name:44}{self.value:8.2f} {self.unit:3}{target:9}{verdict:8}{self.detail}"
