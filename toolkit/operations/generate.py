"""`generate`."""

from dataclasses import dataclass

from toolkit.core.errors import Place
from toolkit.generating.generate import generate
from toolkit.model.records.outcome import Failed, TaskResult
from toolkit.operations.each import Show, for_each
from toolkit.operations.selection import Selection, chosen
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Generated(TaskResult):
    changed: list[str]

    def __str__(self) -> str:
        return f"{self.task}: updated {', '.join(self.changed)}" if self.changed else f"{self.task}: up to date"


def generate_tasks(
    workspace: Workspace, selection: Selection, jobs: int = 1, show: Show[Generated] = None
) -> list[Generated | Failed]:
    def one(task_id: str) -> Generated:
        changed = generate(workspace.task(task_id), workspace.catalogue)
        return Generated(task_id, [str(Place(path)) for path in changed])

    return for_each(chosen(workspace, selection, default_all=True), one, jobs, show)
