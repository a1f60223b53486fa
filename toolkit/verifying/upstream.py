"""A task's upstream workflow and tests: in its workflow/ folder, or by URL in task.yml."""

from pathlib import Path
from urllib.parse import unquote

from toolkit.cases.model import File
from toolkit.tasks.task import Task
from toolkit.verifying.locate import Locator, Unavailable
from toolkit.verifying.staging import safe_name
from toolkit.workspace import Workspace


def upstream_files(task: Task) -> dict[str, File]:
    return {
        role: File(
            safe_name(unquote(each.url.rpartition("/")[2])),
            url=each.url,
            hashes={"sha256": each.sha256} if each.sha256 else {},
        )
        for role, each in task.spec.upstream.items()
    }


def stored_upstream(workspace: Workspace, task: Task, role: str, *, online: bool = False) -> Path | None:
    file = upstream_files(task).get(role)
    try:
        return Locator(workspace, online=online).find(file, None) if file else None
    except Unavailable:
        return None
