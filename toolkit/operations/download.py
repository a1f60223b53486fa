"""`download`: a task's upstream files, inputs and databases, and what its packages fetch, into the store."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field

from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import Exit, MachineError, ToolkitError, Unavailable
from toolkit.inputs.databases import bring_database
from toolkit.inputs.locate import Locator
from toolkit.inputs.upstream import fetch_tests, upstream_files
from toolkit.layers.downloads import fetch_download
from toolkit.model.cases.load import load_cases, select
from toolkit.model.locks.lock import load_lock
from toolkit.model.records.outcome import Failed, TaskResult
from toolkit.model.tasks.task import Task
from toolkit.operations.each import Show, for_each
from toolkit.operations.selection import Selection, chosen
from toolkit.scoring.targets import target_files
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class DownloadedFile:
    name: str
    path: Path | None
    problem: str | None = None
    blame: Annotated[Exit, Field(exclude=True)] = Exit.OK


@dataclass(frozen=True)
class Downloaded(TaskResult):
    files: list[DownloadedFile]

    @property
    def exit_code(self) -> Exit:
        return max((file.blame for file in self.files), default=Exit.OK)

    def __str__(self) -> str:
        here = sum(file.path is not None for file in self.files)
        problems = (file.problem for file in self.files if file.problem)
        return "\n  ".join([f"{self.task}: {here} of {len(self.files)} files are on this machine", *problems])


def download_tasks(
    workspace: Workspace, selection: Selection, case: str | None = None, jobs: int = 1, show: Show[Downloaded] = None
) -> list[Downloaded | Failed]:
    return for_each(
        chosen(workspace, selection), lambda each: download_task(workspace, workspace.task(each), case), jobs, show
    )


def download_task(workspace: Workspace, task: Task, case: str | None) -> Downloaded:
    """A file that fails does not stop the others."""
    locator, lock = Locator(workspace, online=True), load_lock(task)
    failed = []
    try:
        fetch_tests(workspace, task)
        cases = select(task, load_cases(task), case)
    except MachineError as error:  # the task's own cases can still be served
        failed.append(DownloadedFile("the upstream tests", None, str(error), error.exit_code))
        cases = [each for each in load_cases(task) if case in (None, each.name)]
    needed = [file for each in cases for file in each.files if file.contents is None and not file.prepared]
    needed += (file for each in cases for file in target_files(task, each).values())
    upstream = [file for role, file in upstream_files(task).items() if not (failed and role == "tests")]
    files = {repr((f.url, f.path, f.package, f.hashes)): f for f in (*upstream, *needed)}
    wanted = [(file.name, partial(locator.find, file, lock)) for file in files.values()]
    wanted += [(f"the database {name}", partial(bring_database, locator, task, name)) for name in task.spec.databases]
    if lock:
        wanted += [(each.name, partial(fetch_download, workspace, lock, each)) for each in lock.downloads]
    return Downloaded(task.id, [*failed, *in_parallel(lambda each: _bring(*each), wanted, 4)])


def _bring(name: str, find: Callable[[], Path]) -> DownloadedFile:
    try:
        return DownloadedFile(name, find())
    except Unavailable as error:  # it has no address
        return DownloadedFile(name, None, str(error))
    except ToolkitError as error:
        return DownloadedFile(name, None, str(error), error.exit_code)
