"""Agents' scores for the page. Runs are scored with what is here: no engine, no network, and kept verdicts."""

import os
import shlex
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from toolkit.core.errors import BadInput, Place, ToolkitError, Unavailable
from toolkit.model.records.run import RECORD
from toolkit.reporting.entries import as_expected
from toolkit.scoring import table
from toolkit.scoring.runs import find_runs, record_of, was_killed
from toolkit.scoring.score import Score, ScoreOptions
from toolkit.scoring.tally import Tally, distinct_runs
from toolkit.workspace import Workspace

_REMEDY = "name folders that `toolkit run` wrote; `toolkit score` takes other answers"


@dataclass(frozen=True)
class Standing:
    """One agent's means. Each task counts once, however often it was run."""

    agent: str
    tasks: int
    runs: int
    open: float | None
    guided: float | None
    gap: float | None  # over the tasks that it ran with both prompts


@dataclass(frozen=True)
class Scores:
    by_task: dict[str, list[Score]] = field(default_factory=dict)
    unscored: dict[str, ToolkitError] = field(default_factory=dict)  # by folder

    def mean(self, task: str) -> float | None:
        return _mean(each.in_means for each in self.by_task.get(task, ()))

    def warnings(self, task: str) -> list[str]:
        return list(table.warnings(self.by_task[task]))

    @property
    def left_out(self) -> list[Score]:
        return [run for runs in self.by_task.values() for run in runs if run.excluded]

    @property
    def is_even(self) -> bool:
        """Whether all the means are over the same tasks."""
        tasks: dict[tuple[str | None, str | None], set[str]] = {}
        for run in (run for runs in self.by_task.values() for run in runs if run.in_means is not None):
            tasks.setdefault((run.agent, run.prompt), set()).add(run.task)
        return len(set(map(frozenset, tasks.values()))) < 2

    @property
    def standings(self) -> list[Standing]:
        standings = []
        for agent in sorted({each.agent or "" for runs in self.by_task.values() for each in runs}):
            scored = (
                [e for e in runs if e.agent == agent and e.in_means is not None] for runs in self.by_task.values()
            )
            tasks = list(filter(None, scored))
            means = (_mean(table.mean_total(runs, agent, prompt) for runs in tasks) for prompt in ("open", "guided"))
            gap = _mean(table.gap(runs, agent) for runs in tasks)
            standings.append(Standing(agent, len(tasks), sum(map(len, tasks)), next(means), next(means), gap))
        return standings


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return statistics.fmean(known) if known else None


def runs_in(folders: Sequence[Path]) -> list[Path]:
    """Only a run's record tells its task, so a folder with none is refused."""
    for folder in folders:
        if not any(os.path.lexists(run / RECORD) or was_killed(run) for run in find_runs(folder)):
            raise BadInput(f"there is no {RECORD} in or below {folder}", remedy=_REMEDY)
    return distinct_runs(folders)


def score_runs(workspace: Workspace, runs: Sequence[Path]) -> Scores:
    by_task: dict[str, list[Score]] = {}
    unscored, tally = {}, Tally(workspace, ScoreOptions(offline=True))
    for run in runs:
        shown = str(Place(os.path.abspath(run)))
        try:
            score = _score(tally, run, shown)
        except Exception as error:
            unscored[shown] = as_expected(error)
        else:
            by_task.setdefault(score.task, []).append(replace(score, folder=shown))
    return Scores({task: table.ordered(scores) for task, scores in sorted(by_task.items())}, unscored)


def _score(tally: Tally, run: Path, shown: str) -> Score:
    record = record_of(run)
    if record is None and was_killed(run):
        raise BadInput(f"it is unfinished: the toolkit was killed before it wrote {RECORD}", remedy="run it again")
    if record is None:
        raise BadInput(f"it has no {RECORD}, so its task is not known", remedy=_REMEDY)
    score = tally.score(tally.workspace.task(record.task), run)
    if isinstance(fault := tally.faults.get(run), Unavailable):
        command = f"toolkit score {score.task} {shlex.quote(shown)}"
        raise fault.advising(
            f"{fault.remedy}\nmake the report again once `{command}` works: it keeps what it needs".strip()
        )
    if fault:
        raise fault
    return score
