"""The form in which a job goes to a worker, and its result comes back."""

import io
import json
import os
import pickle
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolkit.batch.parcel import Parcel, pack
from toolkit.batch.work import GIVEN, WORKSPACE, WorkItem
from toolkit.core import progress
from toolkit.core.errors import BadInput, MachineError
from toolkit.core.files import write_files
from toolkit.model.cases.load import load_cases
from toolkit.model.locks.lock import FILE
from toolkit.model.locks.staleness import check_lock
from toolkit.model.terms import PARTS
from toolkit.workspace import Workspace

_EVENT = "\x1e"  # starts a line that is an event, among whatever else a job prints
_OF_THE_MACHINE = {"cache_dir", "container_engine", "cores", "memory"}


@dataclass(frozen=True)
class Order:
    job: WorkItem[Any]
    settings: dict[str, Any]  # they hold where the worker has no variable of that name
    files: Parcel
    verbose: bool


@dataclass(frozen=True)
class Delivery:
    value: bytes  # the work's result or its error, from `dump`
    changes: dict[str, bytes | None]  # of the task's files
    out: Parcel


def make_order(workspace: Workspace, job: WorkItem[Any]) -> Order:
    names = [*own_folders(job.task_id), "catalogue.yml", *_needed_beside(workspace, job.task_id)]
    files = {f"{WORKSPACE}/{name}": entry for name, entry in pack(workspace.root, names, follow=True).items()}
    for name, path in job.given.items():
        files |= {f"{GIVEN.name}/{name}/{inner}": entry for inner, entry in pack(path.resolve()).items()}
    return Order(
        job, workspace.settings.model_dump(exclude_unset=True, exclude=_OF_THE_MACHINE), files, progress.is_verbose()
    )


def own_folders(task_id: str) -> list[str]:
    return [f"{part}/{task_id}" for part in PARTS]


def _needed_beside(workspace: Workspace, task_id: str) -> Iterator[str]:
    """The files of its cases, wherever they lie in the workspace; and for locking, the versions that others have."""
    with suppress(BadInput):  # the worker will report it
        task = workspace.task(task_id)
        if check_lock(task, workspace.catalogue):
            yield from (f"lockfiles/{other}/{FILE}" for other in workspace.task_ids())
        for case in load_cases(task):
            for path in filter(None, (case.job_file, *(file.path for file in case.files))):
                if Path(os.path.normpath(path)).is_relative_to(workspace.root):
                    yield os.path.relpath(path, workspace.root)


def own_files(root: Path, task_id: str) -> dict[str, bytes]:
    return {name: entry.content for name, entry in pack(root, own_folders(task_id)).items() if stat.S_ISREG(entry.mode)}


def apply_changes(workspace: Workspace, task_id: str, changes: dict[str, bytes | None]) -> None:
    folders = [workspace.root / folder for folder in own_folders(task_id)]
    files: dict[Path, str | bytes | None] = {
        Path(os.path.normpath(workspace.root / name)): content for name, content in changes.items()
    }
    if stray := next((path for path in files if not any(map(path.is_relative_to, folders))), None):
        raise MachineError(f"a worker sent {stray}, which is not a file of {task_id}", remedy="check that worker")
    with workspace.store.lock(str(workspace.root / "lockfiles" / task_id)):
        write_files(files)


def dump(value: object, root: Path) -> bytes:
    """With the paths inside the workspace `root` made relative, so that `load` can put them in another."""

    class Relative(pickle.Pickler):
        def persistent_id(self, obj: Any) -> str | None:
            return os.path.relpath(obj, root) if isinstance(obj, Path) and obj.is_relative_to(root) else None

    buffer = io.BytesIO()
    Relative(buffer).dump(value)
    return buffer.getvalue()


def load(data: bytes, root: Path) -> Any:
    class Anchored(pickle.Unpickler):
        def persistent_load(self, pid: Any) -> Path:
            return root / str(pid)

    return Anchored(io.BytesIO(data)).load()


def print_event(event: progress.Event) -> None:
    print(f"{_EVENT}{json.dumps(event)}\n", end="", flush=True)


def read_event(line: str) -> progress.Event:
    """What `print_event` wrote. Any other line is news."""
    with suppress(ValueError, TypeError):
        if line.startswith(_EVENT):
            return progress.Event(*json.loads(line.removeprefix(_EVENT)))
    return progress.Event("news", line)
