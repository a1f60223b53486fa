"""The public Python API, for harnesses and metrics. docs/api.md describes it; everything else is internal."""

import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from toolkit.core.errors import BadInput, Place, ToolkitError
from toolkit.locking.update import ensure_locked
from toolkit.model.terms import Prompt
from toolkit.references.targets import make_target
from toolkit.running.options import RunOptions
from toolkit.running.session import MOST_OUTPUT, Session, open_session
from toolkit.scoring.metric import MalformedAnswer, MetricInput, MetricResult
from toolkit.scoring.score import Score, ScoreOptions, score_folder
from toolkit.workspace import Workspace, find_workspace

__all__ = [
    "CommandResult",
    "MalformedAnswer",
    "MetricInput",
    "MetricResult",
    "Sandbox",
    "Score",
    "Task",
    "ToolkitError",
    "open_task",
]

_StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class CommandResult:
    status: str
    """completed, failed, timeout, out-of-memory, out-of-disk or sandbox-failure."""
    exit_status: int | None
    stdout: str
    """At most its first 16 MiB. The run folder has all of it."""
    stderr: str


class Sandbox:
    """From `Task.sandbox`."""

    def __init__(self, session: Session) -> None:
        self._session, self._turn, self._is_open = session, threading.Lock(), True

    @property
    def prompt(self) -> str:
        return self._session.prompt

    def exec(self, command: str | Sequence[str], *, timeout: int | None = None) -> CommandResult:
        """Run a program with its arguments, or a line of bash, in /task. Its background processes end with it."""
        if not command:
            raise BadInput("the command is empty", remedy="give a line of bash, or a program with its arguments")
        if timeout is not None and not timeout > 0:
            raise BadInput(f"the timeout is {timeout}", remedy="give a number of seconds above 0, or None")
        with self._turn:
            if not self._is_open:
                raise BadInput("this sandbox has ended", remedy="call `exec` inside the `with` block")
            words = ["bash", "-c", command] if isinstance(command, str) else command
            ended = self._session.execute(words, seconds=timeout)
            return CommandResult(ended.status, ended.exit_status, _start_of(ended.stdout), _start_of(ended.stderr))

    def _end(self) -> None:
        with self._turn:  # another thread's command may still be running
            self._is_open = False


def _start_of(log: Path) -> str:
    with log.open("rb") as file:
        return file.read(MOST_OUTPUT).decode(errors="replace")


class Task:
    """From `open_task`."""

    def __init__(self, workspace: Workspace, task_id: str) -> None:
        self._workspace, self._task = workspace, workspace.task(task_id)

    @property
    def id(self) -> str:
        return self._task.id

    def prompt(self, kind: Prompt = "open") -> str:
        return self._task.prompt(kind)

    @contextmanager
    def sandbox(
        self,
        out: _StrPath,
        *,
        case: str | None = None,
        prompt: Prompt = "open",
        agent: str = "agent",
        replicate: int = 1,
        network: bool = False,
        env: Mapping[str, str] | None = None,
        mounts: Mapping[str, _StrPath] | None = None,
    ) -> Iterator[Sandbox]:
        """The image is pulled or built if need be. When the block ends, `out` is a run folder."""
        if not isinstance(replicate, int) or replicate < 1:
            raise BadInput(f"the replicate is {replicate!r}", remedy="number replicates from 1")
        places = {place: Path(source) for place, source in (mounts or {}).items()}
        options = RunOptions(case, prompt, agent, network, dict(env or {}), places)
        with open_session(
            self._workspace, ensure_locked(self._workspace, self._task), options, Path(out), replicate
        ) as session:
            sandbox = Sandbox(session)
            try:
                yield sandbox
            finally:
                sandbox._end()

    def score(
        self,
        folder: _StrPath,
        *,
        case: str | None = None,
        reference: _StrPath | None = None,
        inputs: _StrPath | None = None,
        trace: _StrPath | None = None,
        judge: str | None = None,
    ) -> Score:
        """Score a run folder or a final_answer folder, as `toolkit score` does."""
        if not os.path.lexists(folder):
            raise BadInput("does not exist", subject=Place(folder), remedy="name a run folder or a final_answer folder")
        target, files, calls = (None if path is None else Path(path) for path in (reference, inputs, trace))
        options = ScoreOptions(case, target, files, calls, judge, make_target=make_target)
        return score_folder(self._workspace, self._task, Path(folder), options)


def open_task(task_id: str, workspace: _StrPath | None = None) -> Task:
    """A task of the workspace in that folder; by default, of the one at or above the current folder."""
    return Task(find_workspace(None if workspace is None else Path(workspace)), task_id)
