"""Bringing a task's lock, and the files generated from it, up to date."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from toolkit.core import progress
from toolkit.core.errors import BadInput, Place
from toolkit.core.files import write_files
from toolkit.core.validation import validate
from toolkit.generating.generate import generated_files
from toolkit.model.catalogue.request import DEFAULT_CHANNEL, enable_command, require_available, resolve
from toolkit.model.locks.edits import lock_edit
from toolkit.model.locks.lock import FILE, Lock, Locked, load_lock, render
from toolkit.model.locks.package import Package
from toolkit.model.locks.pins import require_exact
from toolkit.model.locks.staleness import changes
from toolkit.model.records.pulled import load_pulled
from toolkit.model.tasks.spec import TaskSpec, with_channels
from toolkit.model.tasks.task import Task
from toolkit.workspace import Workspace

if TYPE_CHECKING:
    from toolkit.locking.locker import Locker

_lockers: "WeakKeyDictionary[Workspace, Locker]" = WeakKeyDictionary()
_guard = threading.Lock()


def ensure_locked(
    workspace: Workspace,
    task: Task,
    update: Sequence[str] = (),
    channels: Sequence[str] = (),
    *,
    mend: bool = False,
    exact: bool = False,
) -> Locked:
    """A lock that is current is left as it is, and no network is used. Only `mend` replaces one that was edited.

    With `exact`, nothing is written unless every pin is met.
    """
    files: dict[Path, str | bytes | None] = {}
    if new := [name for name in channels if name not in (DEFAULT_CHANNEL, *task.spec.channels)]:
        task = _with_channels(task, new)
    if new or task.inherits_channel:  # so that the lock stays current in any other workspace
        files[task.spec_file] = with_channels(task.spec_file, task.spec.channels)
    request = resolve(task, workspace.catalogue)
    require_available(task, request)
    with workspace.store.lock(str(task.lock_folder), f"another process to lock {task.id}"):
        lock = old = load_lock(task)
        if old and not mend and (edit := lock_edit(task.lock_folder, old)):
            raise BadInput(
                edit,
                place=Place(task.lock_folder),
                remedy=f"restore it from version control, or solve it again with `toolkit lock {task.id}`\n"
                "to choose a version, name it in task.yml",
            )
        if old and load_pulled(task):  # it stays as it was published, whatever this toolkit's catalogue says
            return Locked(task, request, old, [])
        reasons = changes(task, request, old)
        if lock is None or reasons or update:
            progress.say("locking" + (f", because {'; '.join(reasons)}" if reasons else ""), task.id)
            solution = _locker(workspace).solve(task, request, old, update)
            lock = solution.lock
            files |= dict.fromkeys(task.lock_folder.glob("conda-lock*.yml"))
            files |= {task.lock_folder / name: text for name, text in solution.conda_locks.items()}
            files[task.lock_folder / FILE] = render(lock)
            for need in request.left_out:
                progress.say(f"{need.describe()} is left out; `{enable_command(task, need)}` adds it", task.id)
        if exact:
            require_exact(request, lock)
        write_files(files | generated_files(task, request, lock))
    return Locked(task, request, lock, package_changes(old, lock) if old else [])


def _with_channels(task: Task, new: Sequence[str]) -> Task:
    channels = tuple(dict.fromkeys((*task.spec.channels, *new)))
    try:
        validate(TaskSpec, {"channels": channels}, task.spec_file)
    except BadInput:
        raise BadInput(
            f"--channel takes a channel's name, because {Place(task.spec_file)} and the lock hold no address",
            remedy='give the address under [channel_urls] in toolkit.toml, as NAME = "ADDRESS", '
            "and pass --channel NAME",
        ) from None
    return replace(task, spec=task.spec.model_copy(update={"channels": channels}))


def _locker(workspace: Workspace) -> "Locker":
    from toolkit.locking.locker import Locker

    with _guard:
        return _lockers.setdefault(workspace, Locker(workspace))


def package_changes(old: Lock, new: Lock) -> list[str]:
    def by_name(lock: Lock) -> dict[tuple[str, str], Package]:
        placed = (*lock.placed_packages(), *((package.source, package) for package in lock.data))
        return {(place, package.name): package for place, package in placed}

    before, after = by_name(old), by_name(new)
    digests = [lock.image.digest if lock.image else "none" for lock in (old, new)]
    lines = [f"~ container {' -> '.join(digests)}"] if digests[0] != digests[1] else []
    for source, name in sorted(before.keys() | after.keys()):
        was, now = before.get((source, name)), after.get((source, name))
        if was and now and was.sha256 != now.sha256:
            files = (was.path.rpartition("/")[2], now.path.rpartition("/")[2])
            labels = (was.version, now.version) if was.version != now.version else files
            lines.append(f"~ {name} {labels[0]} -> {labels[1]} ({source})")
        elif (only := now or was) and not (was and now):
            lines.append(f"{'+' if now else '-'} {name} {only.version} ({source})")
    return lines
