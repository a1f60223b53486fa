"""The results page, and the same figures as CSV."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from statistics import fmean
from typing import get_args
from urllib.parse import quote

from toolkit.core.files import write_files
from toolkit.model.records.evaluation import TRANSCRIPT
from toolkit.model.records.pulled import load_pulled
from toolkit.model.status.audits import floor_of
from toolkit.model.terms import Prompt
from toolkit.reporting.entries import TaskEntry, read_entry
from toolkit.reporting.leaderboard import (
    FEWEST_TASKS,
    RESAMPLES,
    Entrant,
    Standing,
    by_entrant,
    by_task,
    entrant_of,
    standings,
)
from toolkit.reporting.page import filled
from toolkit.scoring.table import ScoreRow, as_csv, warnings
from toolkit.workspace import Workspace

PAGE = "results.html"


@dataclass(frozen=True)
class TaskResults:
    entry: TaskEntry
    prompts: dict[str, str]
    metric: str
    floor: float | None  # of the audits of the cases that were run
    runs: dict[Entrant, list[ScoreRow]]  # in the leaderboard's order
    warnings: list[str]


def write_results(workspace: Workspace, rows: Sequence[ScoreRow], folder: Path) -> list[Standing]:
    board = standings(rows)
    ranks = {(each.model, each.condition, each.prompt): rank for rank, each in enumerate(board)}
    groups: dict[str, list[ScoreRow]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: (row.task, ranks[entrant_of(row)], row.replicate or 0)):
        groups[row.task].append(row)
    tasks = [_of_a_task(workspace, task_id, own) for task_id, own in groups.items()]
    floors = [task.floor for task in tasks if task.floor is not None]

    def link(row: ScoreRow, name: str) -> str | None:
        path = Path(row.folder, name)
        return "./" + quote(os.fsencode(os.path.relpath(path, folder.absolute()))) if path.is_file() else None

    page = filled(
        "results.html.j2",
        ("page.css", "results.css"),
        None,
        workspace.root,
        board=board,
        tasks=tasks,
        runs=len(rows),
        floor=fmean(floors) if floors else None,
        audited=len(floors),
        is_even=len({frozenset(by_task(own)) for own in by_entrant(rows).values()}) < 2,
        registry=next((pulled.registry for each in groups if (pulled := load_pulled(workspace.task(each)))), None),
        mean=lambda own: next(iter(by_task(own).values()), None),
        link=link,
        transcript=TRANSCRIPT,
        fewest=FEWEST_TASKS,
        resamples=RESAMPLES,
    )
    leaderboard = as_csv(board, [each.name for each in fields(Standing)])
    write_files({folder / PAGE: page, folder / "runs.csv": as_csv(rows), folder / "leaderboard.csv": leaderboard})
    return board


def _of_a_task(workspace: Workspace, task_id: str, rows: list[ScoreRow]) -> TaskResults:
    entry, task, cases = read_entry(workspace, task_id), workspace.task(task_id), {row.case for row in rows}
    used = {row.prompt or "open" for row in rows}
    prompts = {kind: task.prompt(kind) for kind in get_args(Prompt) if kind in used and task.prompt_file(kind).exists()}
    rules = ", ".join(f"{file}: {rule.metric}" for file, rule in task.output_rules.items())
    floor = floor_of([audit for audit in entry.audits if audit.case in cases])
    return TaskResults(entry, prompts, rules or task.spec.scoring.name, floor, by_entrant(rows), list(warnings(rows)))
