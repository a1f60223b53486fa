"""`audit`. One task's error does not stop the rest."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from toolkit.auditing.agents import require_reference
from toolkit.auditing.audit import Audited, audit_task
from toolkit.batch.runner import Placement, with_exchange
from toolkit.batch.work import OUT, WorkItem
from toolkit.core import progress
from toolkit.core.errors import BadInput
from toolkit.core.wording import counted
from toolkit.model.records.outcome import Failed
from toolkit.operations.each import Show, for_each_item
from toolkit.operations.selection import Selection, chosen_for_images
from toolkit.operations.verify import demand_of
from toolkit.running.options import check_new_folder
from toolkit.workspace import Workspace


def audit_tasks(
    workspace: Workspace,
    selection: Selection,
    case: str | None,
    out: Path | None,
    placement: Placement,
    show: Show[Audited] = None,
    judge_model: str | None = None,
) -> list[Audited | Failed]:
    """`out` keeps the run folders, in a folder for each task."""
    ids = chosen_for_images(workspace, selection)
    if selection.everything or selection.changed:
        ids = _with_a_reference(workspace, ids)

    def item(task_id: str) -> WorkItem[Audited]:
        folder = out.absolute() / task_id if out else None
        if folder:
            check_new_folder(folder)
        work = partial(
            audit_task, case=case, out=OUT if folder and placement.scheduler else folder, judge_model=judge_model
        )
        return WorkItem(task_id, task_id, work, demand_of(workspace, task_id), out=folder)

    return for_each_item(with_exchange(workspace, placement), list(map(item, ids)), placement, show)


def _with_a_reference(workspace: Workspace, ids: Sequence[str]) -> list[str]:
    def has_one(task_id: str) -> bool:
        try:
            task = workspace.task(task_id)
        except BadInput:
            return True  # so that auditing it reports the fault
        try:
            require_reference(task)
        except BadInput:
            return False
        return True

    kept = list(filter(has_one, ids))
    if left := len(ids) - len(kept):
        progress.say(f"left out {counted(left, 'task')} with no reference")
    return kept
