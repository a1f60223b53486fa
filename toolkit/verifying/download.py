"""`download`: a task's upstream files and the inputs of its cases, into the store."""

from dataclasses import dataclass
from pathlib import Path

from toolkit.cases.load import load_cases, select
from toolkit.cases.model import File
from toolkit.concurrency import in_parallel
from toolkit.errors import Exit, MachineError, ToolkitError
from toolkit.locking.model import load_lock
from toolkit.scoring.targets import target_files
from toolkit.tasks.task import Task
from toolkit.verifying.locate import Locator, Unavailable
from toolkit.verifying.upstream import fetch_tests, upstream_files
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Downloaded:
    name: str
    path: Path | None
    problem: str | None = None
    blame: Exit = Exit.OK


def download(workspace: Workspace, task: Task, case: str | None = None) -> list[Downloaded]:
    """A file that fails does not stop the others."""
    locator, lock = Locator(workspace, online=True), load_lock(task)
    failed = []
    try:
        fetch_tests(workspace, task)
        cases = select(task, load_cases(task), case)
    except MachineError as error:  # the task's own cases can still be served
        failed.append(Downloaded("the upstream tests", None, str(error), error.exit_code))
        cases = [each for each in load_cases(task) if case in (None, each.name)]
    needed = [file for each in cases for file in each.files if file.contents is None]
    needed += (file for each in cases for file in target_files(task, each).values())
    upstream = [file for role, file in upstream_files(task).items() if not (failed and role == "tests")]
    files = {repr((f.url, f.path, f.package, f.hashes)): f for f in (*upstream, *needed)}

    def bring(file: File) -> Downloaded:
        try:
            return Downloaded(file.name, locator.find(file, lock))
        except Unavailable as error:  # it has no address
            return Downloaded(file.name, None, str(error))
        except ToolkitError as error:
            return Downloaded(file.name, None, str(error), error.exit_code)

    return [*failed, *in_parallel(bring, files.values(), 4)]
