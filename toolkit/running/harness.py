"""A session as a harness drives it. `toolkit.api` makes these public."""

import errno
import os
import posixpath
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from toolkit.core.errors import BadInput, MachineError
from toolkit.locking.update import ensure_locked
from toolkit.model.tasks.task import Task
from toolkit.model.terms import WORK
from toolkit.running.options import RunOptions
from toolkit.running.session import MOST_OUTPUT, Ended, Session, open_session
from toolkit.sandbox.container import Command
from toolkit.workspace import Workspace

MOST_FILE = 100 << 20  # also of a command's input
_WRITE = '{ [[ -d ${0%/*}/ ]] || mkdir -p -- "${0%/*}"; } && cat >"$0"'


@dataclass(frozen=True)
class CommandResult:
    status: str
    """completed, failed, timeout, out-of-memory, out-of-disk or sandbox-failure."""
    exit_status: int | None
    stdout: str
    """At most its first 16 MiB. The run folder has all of it."""
    stderr: str


class Sandbox:
    """From `Task.sandbox`. Calls from several threads take turns."""

    def __init__(self, session: Session) -> None:
        self._session, self._turn, self._is_open = session, threading.Lock(), True

    @property
    def prompt(self) -> str:
        return self._session.prompt

    def exec(
        self,
        command: str | Sequence[str],
        *,
        timeout: int | None = None,
        input: str | bytes | None = None,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
    ) -> CommandResult:
        """Run a program with its arguments, or a line of bash. Its background processes live on."""
        if not command:
            raise BadInput("the command is empty", remedy="give a line of bash, or a program with its arguments")
        if timeout is not None and not timeout > 0:
            raise BadInput(f"the timeout is {timeout}", remedy="give a number of seconds above 0, or None")
        words = ["bash", "-c", command] if isinstance(command, str) else command
        order = Command(words, timeout, env or {}, input=_as_input(input or b""), folder=_place(cwd or WORK))
        with self._its_turn():
            ended = self._session.execute(order)
            return CommandResult(ended.status, ended.exit_status, _start_of(ended.stdout), _start_of(ended.stderr))

    def read_file(self, path: str) -> bytes:
        """As the agent could. It raises what `open` would, and EFBIG for a file over 100 MiB."""
        with self._its_turn():
            ended = self._move(["head", "-c", str(MOST_FILE + 1), "--", _place(path)], path)
            if ended.stdout.stat().st_size > MOST_FILE:
                raise OSError(errno.EFBIG, f"it is over {MOST_FILE >> 20} MiB", path)
            return ended.stdout.read_bytes()

    def write_file(self, path: str, content: str | bytes) -> None:
        """As the agent could. Its folders are made."""
        with self._its_turn():
            self._move(["/bin/bash", "-c", _WRITE, _place(path)], path, _as_input(content))

    def _move(self, words: list[str], path: str, content: bytes = b"") -> Ended:
        """By a program in the sandbox, so that no link leads out of it, and the trace knows of the file."""
        order = Command(words, 300, {"LC_ALL": "C"}, input=content)
        ended = self._session.execute(order, is_logged=False)
        if ended.status == "sandbox-failure":
            raise MachineError(self._session.detail, remedy="make a new run")
        if ended.status != "completed":
            said = _start_of(ended.stderr).strip()
            named = (code for code in errno.errorcode if said.endswith(f": {os.strerror(code)}"))
            code = next(named, {"timeout": errno.ETIMEDOUT, "out-of-disk": errno.EDQUOT}.get(ended.status, errno.EIO))
            raise OSError(code, os.strerror(code), path)
        return ended

    @contextmanager
    def _its_turn(self) -> Iterator[None]:
        with self._turn:
            if not self._is_open:
                raise BadInput("this sandbox has ended", remedy="use it inside the `with` block")
            yield

    def _end(self) -> None:
        with self._turn:  # another thread's command may still be running
            self._is_open = False


def _place(path: str) -> str:
    if not isinstance(path, str) or "\0" in path:
        raise BadInput("a path in the sandbox is not text", remedy="give a string with no NUL in it")
    return posixpath.join(WORK, path)


def _as_input(content: str | bytes) -> bytes:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if len(data) > MOST_FILE:
        raise BadInput(f"the input is over {MOST_FILE >> 20} MiB", remedy="give it to the sandbox under `mounts`")
    return data


def _start_of(log: Path) -> str:
    with log.open("rb") as file:
        return file.read(MOST_OUTPUT).decode(errors="replace")


@contextmanager
def open_sandbox(workspace: Workspace, task: Task, options: RunOptions, out: Path, replicate: int) -> Iterator[Sandbox]:
    options = replace(options, is_lasting=True)
    with open_session(workspace, ensure_locked(workspace, task), options, out, replicate) as session:
        sandbox = Sandbox(session)
        try:
            yield sandbox
        finally:
            sandbox._end()
