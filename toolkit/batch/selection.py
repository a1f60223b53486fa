"""Which of a workspace's tasks a command takes, where the user names none."""

import os
import subprocess
from collections.abc import Sequence
from dataclasses import replace

from toolkit import progress
from toolkit.errors import BadInput, MachineError
from toolkit.locking.model import FILE
from toolkit.locking.update import check_lock
from toolkit.tasks.request import resolve
from toolkit.workspace import PARTS, Workspace

_MOST_NAMED = 5


def touched_by(workspace: Workspace, revision: str) -> list[str]:
    """The tasks that one commit, or a range such as `main..HEAD`, touches. A merge counts as all that it brought in."""
    options = ["--name-only", "--no-renames", "--relative", "-z"]
    if ".." in revision:
        command = ["diff", *options, "--end-of-options", revision]
    else:
        command = ["show", "--format=", "--first-parent", "-m", *options, "--end-of-options", f"{revision}^{{commit}}"]
    paths = _git(workspace, revision, [*command, "--"]).split("\0")
    folders = {parts[1] for path in paths if len(parts := path.split("/")) > 2 and parts[0] in PARTS}
    catalogue_changed = any(path == "catalogue.yml" or path.endswith("data/catalogue.yml") for path in paths)
    ids = [each for each in workspace.task_ids() if each in folders or (catalogue_changed and _stale(workspace, each))]
    if not ids:
        hint = "" if ".." in revision else f"; for all that changed since then, write {revision}..HEAD"
        progress.say(f"{revision} touches no task{hint}")
    return ids


def _git(workspace: Workspace, revision: str, arguments: list[str]) -> str:
    try:
        for command in (["rev-parse", "--git-dir"], arguments):  # outside a repository, `diff` compares paths
            done = subprocess.run(["git", *command], cwd=workspace.root, capture_output=True, check=True)
    except FileNotFoundError:
        raise MachineError("--changed needs git, which is not on PATH", "install git, or name the tasks") from None
    except subprocess.CalledProcessError as error:
        raise BadInput(
            f"--changed {revision}: git cannot read that in {workspace.root}",
            error.stderr.decode(errors="replace").partition("\n")[0],
            "give a commit or a range of this repository; a shallow clone may need `git fetch --unshallow`",
        ) from None
    return os.fsdecode(done.stdout)


def _stale(workspace: Workspace, task_id: str) -> bool:
    try:
        return bool(check_lock(workspace, workspace.task(task_id)))
    except BadInput:
        return True  # so that the command reports the fault


def lockable(workspace: Workspace, ids: Sequence[str], channels: Sequence[str] = ()) -> list[str]:
    """Less the tasks that have never been locked and cannot be as they stand. Those are named on standard error."""
    left_out: dict[str, list[str]] = {}
    for task_id in ids:
        if reason := _why_no_lock(workspace, task_id, channels):
            left_out.setdefault(reason, []).append(task_id)
    for reason, tasks in left_out.items():
        names = ", ".join(tasks[:_MOST_NAMED]) + (", ..." if tasks[_MOST_NAMED:] else "")
        progress.say(f"left out {progress.count(len(tasks), 'task')} {reason}: {names}")
    return [task_id for task_id in ids if not any(task_id in tasks for tasks in left_out.values())]


def _why_no_lock(workspace: Workspace, task_id: str, channels: Sequence[str]) -> str | None:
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
