"""`run`: one command, once or in replicates."""

import secrets
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

from toolkit.batch.runner import Placement, with_exchange
from toolkit.building.build import ensure_image
from toolkit.core import progress
from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import BadInput, Exit
from toolkit.host.engine.logs import showing
from toolkit.locking.update import ensure_locked
from toolkit.model.records.run import RunRecord
from toolkit.model.tasks.task import Task
from toolkit.operations.each import warn_ignored
from toolkit.operations.run_remote import run_on_cluster
from toolkit.running.options import RunOptions, check_command, check_new_folder
from toolkit.running.session import open_session
from toolkit.sandbox.container import Command
from toolkit.workspace import Workspace


class FinishedRun(RunRecord):
    folder: Path

    @property
    def exit_code(self) -> Exit:
        return {"completed": Exit.OK, "sandbox-failure": Exit.MACHINE}.get(self.status, Exit.CHECK_FAILED)

    def __str__(self) -> str:
        status = f" with status {self.exit_status}" if self.exit_status else ""
        line = f"{self.folder}: {self.status}{status} in {self.seconds:.1f} s"
        return f"{line}; {self.detail}" if self.detail else line


@dataclass(frozen=True)
class Replicates:
    count: int = 1
    out: Path | None = None  # by default, a new folder under runs/
    echo: tuple[IO[bytes], IO[bytes]] | None = None  # shows the agent's two streams, if one runs at a time


def run_agent(
    workspace: Workspace,
    task_id: str,
    command: Sequence[str],
    options: RunOptions,
    replicates: Replicates,
    placement: Placement,
) -> list[FinishedRun]:
    """With no command, an interactive shell."""
    task, count = workspace.task(task_id), replicates.count
    if not command and (count > 1 or placement.scheduler or not sys.stdin.isatty()):
        raise BadInput(
            "no command was given, and a shell needs a terminal and one replicate on this machine",
            remedy=f"write: toolkit run {task.id} -- COMMAND",
        )
    check_command(command or ["bash"])
    stamp = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    out = replicates.out or workspace.runs / task.id / stamp
    check_new_folder(out)
    if count == 1:
        warn_ignored({"--jobs": (placement.jobs or 1) > 1}, "there is one replicate; pass --replicates")
    folders = [out / f"replicate-{number}" for number in range(1, count + 1)] if count > 1 else [out]
    if placement.scheduler:
        records = run_on_cluster(with_exchange(workspace, placement), task, command, options, folders, placement)
    else:
        records = _run_here(
            workspace, task, command, options, folders, min(placement.jobs or 1, count), replicates.echo
        )
    return [FinishedRun(**dict(record), folder=folder) for folder, record in zip(folders, records, strict=True)]


def _run_here(
    workspace: Workspace,
    task: Task,
    command: Sequence[str],
    options: RunOptions,
    folders: list[Path],
    jobs: int,
    echo: tuple[IO[bytes], IO[bytes]] | None,
) -> list[RunRecord]:
    locked = ensure_locked(workspace, task)
    if jobs > 1:
        ensure_image(workspace, locked)  # once, and not by each replicate at the same time

    def one(number: int) -> RunRecord:
        folder = folders[number - 1]
        # The record is written before a slow reader of the output is waited for.
        with ExitStack() as readers, open_session(workspace, locked, options, folder, number) as session:
            progress.say(f"running on the case {session.case.name}, in {folder}", task.id)
            if echo and command and jobs == 1:
                for log, stream in zip(session.logs, echo, strict=True):
                    readers.enter_context(showing(log.path, stream))
            session.execute(Command(command or ["bash"], terminal=not command))
        return session.record

    return in_parallel(one, range(1, len(folders) + 1), jobs)
