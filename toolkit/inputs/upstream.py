"""A task's upstream workflow and tests: in its workflow/ folder, or by URL in task.yml."""

from pathlib import Path
from urllib.parse import unquote

from toolkit.core.checksums import is_unchanged
from toolkit.core.errors import Unavailable
from toolkit.core.files import write_files
from toolkit.core.findings import Finding
from toolkit.core.names import safe_name
from toolkit.inputs.locate import Locator
from toolkit.model.cases.load import UPSTREAM, awaits_upstream, job_urls
from toolkit.model.cases.model import Case, File
from toolkit.model.records.result import Result
from toolkit.model.tasks.task import Task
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


def fetch_tests(workspace: Workspace, task: Task) -> None:
    """Put the upstream tests into the store, with the job files that they name, so that they give the task cases."""
    found, place = stored_upstream(workspace, task, "tests", online=True), task.downloaded_tests
    if found is None or place is None:
        return
    if found != place:
        write_files({place: found.read_bytes()})
    for url in job_urls(place, task.spec.upstream["tests"].url):
        Locator(workspace, online=True).find(File("the job file", url=url), None)


def not_downloaded(task: Task, level: int) -> Result:
    """The result that stands for the upstream cases until they are downloaded."""
    message = f"the upstream tests are not on this machine: pass --online, or run `toolkit download {task.id}`"
    finding = Finding("not-run", message, task.spec_file, None, "note")
    return Result(task.id, level, UPSTREAM, "upstream", "not-run", (finding,))


def is_pending(task: Task, cases: list[Case]) -> bool:
    """Whether `download` would add the upstream cases to `cases`."""
    return awaits_upstream(task, cases) and not (task.downloaded_tests and is_unchanged(task.downloaded_tests))
