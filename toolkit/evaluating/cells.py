"""Where each run of a matrix lies, whether it is done, and doing it."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from toolkit.core.errors import BadInput, Place
from toolkit.core.files import hash_bytes
from toolkit.evaluating.jobs import Cell, Solve, agent_name, perform
from toolkit.model.records.evaluation import Evaluation, load_evaluation
from toolkit.model.records.run import NOT_THE_AGENTS, load_run
from toolkit.scoring.outdated import Present
from toolkit.workspace import Workspace


def folder_of(cell: Cell, out: Path) -> Path:
    """The hash keeps apart two models whose names differ only in what a folder's name cannot show."""
    model = f"{re.sub(r'[^A-Za-z0-9.]+', '-', cell.model)[:80].strip('.-')}-{hash_bytes(cell.model.encode())[:6]}"
    return out / "runs" / cell.task / model / f"{cell.condition}-{cell.prompt}-{cell.replicate}"


def is_finished(folder: Path, case: str | None, agent: str | None, present: Present) -> bool:
    """A run with other settings, or of the task as it was, is refused: it cost tokens, and cannot count."""
    evaluation, record = load_evaluation(folder), load_run(folder)
    if evaluation is None or record is None or record.status in NOT_THE_AGENTS:
        return False
    settings = (("--case", record.case, case or record.case), ("--agent", evaluation.agent, agent_name(agent)))
    for flag, was, now in settings:
        if was != now:
            cause = f"was run with {f'{flag} {was}' if was else f'no {flag}'}"
            raise BadInput(cause, subject=Place(folder), remedy="do the same again, or name another --out")
    if changes := present.changes(record, record.case, needs_case=True):
        remedy = f"name another --out, or move {Place(folder.parents[1])} away to run that task anew"
        raise BadInput("is outdated", *changes, subject=Place(folder), remedy=remedy)
    return True


def tokens_in(folder: Path) -> int:
    with suppress(BadInput):
        return evaluation.tokens if (evaluation := load_evaluation(folder)) else 0
    return 0


def solve(workspace: Workspace, task_id: str, *, job: Solve) -> Evaluation:
    evaluation: Evaluation = perform(workspace, replace(job, out=job.out.resolve()))
    return evaluation
