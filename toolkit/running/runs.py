"""`run`: one command, once or in replicates."""

import secrets
import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from toolkit import progress
from toolkit.batch.runner import Placement
from toolkit.building.build import ensure_image
from toolkit.concurrency import in_parallel
from toolkit.errors import BadInput, Exit
from toolkit.locking.update import ensure_locked
from toolkit.running.options import RunOptions, check_command, check_new_folder
from toolkit.running.record import RunRecord
from toolkit.running.session import open_session
from toolkit.tasks.task import Task
from toolkit.workspace import Workspace


def default_folder(workspace: Workspace, task: Task) -> Path:
    return workspace.root / "runs" / task.id / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def run_agent(
    workspace: Workspace,
    task: Task,
    command: Sequence[str],
    options: RunOptions,
    out: Path,
    *,
    replicates: int,
    placement: Placement,
    keep_stdout_clear: bool,
) -> list[tuple[Path, RunRecord]]:
    """With no command, an interactive shell."""
    if not command and (replicates > 1 or placement.scheduler or not sys.stdin.isatty()):
        raise BadInput(
            "no command was given, and a shell needs a terminal and one replicate on this machine",
            f"write: toolkit run {task.id} -- COMMAND",
        )
    check_command(command or ["bash"])
    check_new_folder(out)
    folders = [out / f"replicate-{number}" for number in range(1, replicates + 1)] if replicates > 1 else [out]
    if placement.scheduler:
        from toolkit.running.remote import run_on_cluster

        return run_on_cluster(workspace, task, command, options, folders, placement)
    locked, jobs = ensure_locked(workspace, task), placement.jobs or 1
    if min(jobs, replicates) > 1:
        ensure_image(workspace, locked)  # once, and not by each replicate at the same time
    echo = (
        ((sys.stderr if keep_stdout_clear else sys.stdout).buffer, sys.stderr.buffer)
        if min(jobs, replicates) == 1
        else None
    )

    def one(number: int) -> tuple[Path, RunRecord]:
        folder = folders[number - 1]
        with open_session(workspace, locked, options, folder, number) as session:
            progress.say(f"{task.id}: running on the case {session.case.name}, in {folder}")
            session.execute(command or ["bash"], echo=echo, terminal=not command)
        return folder, session.record

    return in_parallel(one, range(1, replicates + 1), min(jobs, replicates))


def exit_code(record: RunRecord) -> Exit:
    return {"completed": Exit.OK, "sandbox-failure": Exit.MACHINE}.get(record.status, Exit.CHECK_FAILED)
