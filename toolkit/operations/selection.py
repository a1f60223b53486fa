"""Which of a workspace's tasks a command takes."""

import os
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace

from toolkit.core import progress
from toolkit.core.errors import BadInput, MachineError
from toolkit.core.wording import counted
from toolkit.model.catalogue.request import resolve
from toolkit.model.locks.lock import FILE, load_lock
from toolkit.model.locks.staleness import check_lock
from toolkit.model.terms import PARTS
from toolkit.workspace import Workspace

_MOST_NAMED = 5
_BUILDERS = ("toolkit/building/", "toolkit/layers/")  # in the toolkit's own repository


@dataclass(frozen=True)
class Selection:
    """At most one of these."""

    ids: Sequence[str] | None = None
    everything: bool = False
    changed: str | None = None  # a commit or a range


def chosen(workspace: Workspace, selection: Selection, *, default_all: bool = False) -> list[str]:
    given = {"task ids": selection.ids, "--all": selection.everything, "--changed": selection.changed}
    ways = [way for way, value in given.items() if value]
    if len(ways) > 1:
        raise BadInput(f"both {ways[0]} and {ways[1]} were given", remedy="give one or the other")
    if selection.changed == "":
        raise BadInput("--changed was given no revision", remedy="give a commit, or a range such as main..HEAD")
    if selection.ids:
        return list(dict.fromkeys(map(workspace.known_id, selection.ids)))
    known = workspace.task_ids()
    if not known:
        raise BadInput(f"{workspace.root} has no tasks", remedy="add one with `toolkit init --task mapping`")
    if selection.changed:
        return touched_by(workspace, selection.changed)
    if selection.everything or default_all or len(known) == 1:
        return known
    raise BadInput("no task was named", remedy="name one (`toolkit list` shows them), or pass --all")


def chosen_for_images(
    workspace: Workspace, selection: Selection, *, default_all: bool = False, channels: Sequence[str] = ()
) -> list[str]:
    """Of many tasks, those that can have no image are passed over. One that is named, or alone, is always taken."""
    found = chosen(workspace, selection, default_all=default_all)
    return found if selection.ids or len(workspace.task_ids()) == 1 else _lockable(workspace, found, channels)


def touched_by(workspace: Workspace, revision: str) -> list[str]:
    """The tasks that one commit, or a range such as `main..HEAD`, touches. A merge counts as all that it brought in."""
    options = ["--name-only", "--no-renames", "--relative", "-z"]
    if ".." in revision:
        command = ["diff", *options, "--end-of-options", revision]
    else:
        command = ["show", "--format=", "--first-parent", "-m", *options, "--end-of-options", f"{revision}^{{commit}}"]
    paths = _git(workspace, revision, [*command, "--"]).split("\0")
    folders = {parts[1] for path in paths if len(parts := path.split("/")) > 2 and parts[0] in PARTS}
    shared = [
        path
        for path in paths
        if path == "catalogue.yml" or path.startswith("toolkit/") or path.endswith("data/catalogue.yml")
    ]
    ids = [
        each for each in workspace.task_ids() if each in folders or (shared and _depends_on(workspace, each, shared))
    ]
    if not ids:
        hint = "" if ".." in revision else f"; for all that changed since then, write {revision}..HEAD"
        progress.say(f"{revision} touches no task{hint}")
    return ids


def _git(workspace: Workspace, revision: str, arguments: list[str]) -> str:
    try:
        for command in (["rev-parse", "--git-dir"], arguments):  # outside a repository, `diff` compares paths
            done = subprocess.run(["git", *command], cwd=workspace.root, capture_output=True, check=True)
    except FileNotFoundError:
        raise MachineError(
            "--changed needs git, which is not on PATH", remedy="install git, or name the tasks"
        ) from None
    except subprocess.CalledProcessError as error:
        raise BadInput(
            f"--changed {revision}: git cannot read that in {workspace.root}",
            error.stderr.decode(errors="replace").partition("\n")[0],
            remedy="give a commit or a range of this repository; a shallow clone may need `git fetch --unshallow`",
        ) from None
    return os.fsdecode(done.stdout)


def _depends_on(workspace: Workspace, task_id: str, paths: Sequence[str]) -> bool:
    """Whether these change the code that builds the task's image, or a catalogue so that its lock is out of date."""
    try:
        task = workspace.task(task_id)
        lock = load_lock(task)
        if lock and any(path.startswith((*_BUILDERS, f"toolkit/recipe/v{lock.recipe}/")) for path in paths):
            return True
        return any(path.endswith("catalogue.yml") for path in paths) and bool(check_lock(task, workspace.catalogue))
    except BadInput:
        return True  # so that the command reports the fault


def _lockable(workspace: Workspace, ids: Sequence[str], channels: Sequence[str] = ()) -> list[str]:
    """Less the tasks that have never been locked and cannot be as they stand. Those are named on standard error."""
    left_out: dict[str, list[str]] = {}
    for task_id in ids:
        if reason := why_no_lock(workspace, task_id, channels):
            left_out.setdefault(reason, []).append(task_id)
    for reason, tasks in left_out.items():
        names = ", ".join(tasks[:_MOST_NAMED]) + (", ..." if tasks[_MOST_NAMED:] else "")
        progress.say(f"left out {counted(len(tasks), 'task')} {reason}: {names}")
    return [task_id for task_id in ids if not any(task_id in tasks for tasks in left_out.values())]


def why_no_lock(workspace: Workspace, task_id: str, channels: Sequence[str]) -> str | None:
    try:
        task = workspace.task(task_id)
        if (task.lock_folder / FILE).exists():
            return None
        spec = task.spec.model_copy(update={"channels": (*task.spec.channels, *channels)})
        request = resolve(replace(task, spec=spec), workspace.catalogue)
    except BadInput:
        return None
    if task.spec.not_locked and (request.unknown or not channels):
        return "that cannot be locked (`toolkit show` says why)"
    if request.blocking and not request.unknown:
        channel = request.blocking[0].candidates[0].channel
        return f"for want of {channel} (`toolkit lock --all --channel {channel}` enables it)"
    return None
