"""The sandbox on an engine. Each command gets a container of its own, so only files carry over; but see `lasting`."""

import errno
import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from toolkit.core import progress
from toolkit.core.errors import BadInput
from toolkit.core.files import remove_tree
from toolkit.host.engine import containers
from toolkit.host.engine.client import Engine
from toolkit.host.engine.containers import ContainerSpec, Outcome, Sink, caller
from toolkit.host.engine.images import base_python
from toolkit.host.engine.logs import MOST_LOG_BYTES
from toolkit.host.mounts import Mount
from toolkit.model.tasks.spec import Resources
from toolkit.model.terms import ANSWER, WORK
from toolkit.sandbox.description import COPIES, NOT_A_FOLDER, OPEN_FILES, SCRATCH, Description, accounts

_OWN = "/.toolkit"
_FIRST = f"import sys; sys.path.append('{_OWN}'); from inside.first import main; sys.exit(main('{_OWN}/handover'))"

Stop = Literal["timeout", "out-of-memory", "out-of-disk", "sandbox-failure"]


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    seconds: float | None = None  # in place of the sandbox's limit
    variables: Mapping[str, str] = field(default_factory=dict)
    trace: bool = False
    network: bool = False
    terminal: bool = False
    copies: tuple[Sink, Sink] | None = None  # with these, standard error has a log of its own
    most_log_bytes: int = MOST_LOG_BYTES
    input: bytes = b""  # this and the next are for a lasting sandbox
    folder: str = WORK


@dataclass(frozen=True)
class Ran:
    status: int
    seconds: float
    stop: Stop | None  # what ended it, if it did not end by itself
    has_started: bool
    lost_a_process: bool  # for memory, whether or not the command noticed


def limit_met(stop: Stop, limits: Resources) -> str:
    """Completes "it was ..."."""
    memory = f"{limits.memory >> 20} MiB"
    return {
        "timeout": f"stopped at its limit of {limits.time} s: raise `time` under `resources`",
        "out-of-memory": f"killed for memory at its limit of {memory}: raise `memory` under `resources`",
        "out-of-disk": f"stopped at its limit of {limits.disk >> 20} MiB of disk: raise `disk` under `resources`",
        "sandbox-failure": "stopped from outside",
    }[stop]


class Sandbox:
    def __init__(
        self, engine: Engine, description: Description, mounts: Sequence[Mount], folder: Path, work: Path
    ) -> None:
        """`work` becomes /task. `folder` is made, and takes all that is thrown away."""
        self.engine, self.description, self._folder, self._number = engine, description, folder, 0
        self._python = base_python(engine, description.image)
        ignored = shutil.ignore_patterns("__pycache__")
        code = shutil.copytree(Path(__file__).with_name("inside"), folder / "inside", ignore=ignored)
        self._writable = [Mount(work, WORK, writable=True)]
        for number, place in enumerate((*description.writable, *SCRATCH)):
            (folder / f"writable-{number}").mkdir()
            self._writable.append(Mount(folder / f"writable-{number}", place, writable=True))
        self._mounts = [*mounts, *description.databases, *self._writable, Mount(code, f"{_OWN}/inside")]
        for name, text in accounts(*caller(engine)).items():
            (folder / name).write_text(text)
            self._mounts.append(Mount(folder / name, f"/etc/{name}"))
        if description.writable:
            self._copy_writable()
        (work / ANSWER).mkdir(parents=True, exist_ok=True)

    def _copy_writable(self) -> None:
        description, log = self.description, self._folder / "copying.txt"
        mounts = [
            Mount(self._folder / f"writable-{number}", f"{COPIES}/{number}", writable=True)
            for number in range(len(description.writable))
        ]
        command = description.copy_command(*caller(self.engine))
        status = containers.run(
            self.engine, ContainerSpec(description.image, command, log, mounts, as_caller=True)
        ).status
        if status == NOT_A_FOLDER:
            raise BadInput(f"task.yml: writable: {log.read_text().strip()}", remedy="name the folder that holds it")
        if status:
            raise self.engine.failure("copy the writable folders", containers.tail(log))

    @property
    def _last(self) -> Path:
        """A new one for each command, since a virtual machine may remember a mounted path that was removed."""
        return self._folder / f"command-{self._number}"

    @property
    def log(self) -> Path:
        """Of the last command, as are the next four."""
        return self._last / "log.txt"

    @property
    def error_log(self) -> Path:
        return self._last / "stderr.txt"

    @property
    def events(self) -> Path:
        return self._last / "events"

    def calls(self) -> Iterator[dict[str, Any]]:
        """The programs that ran, as lines of a trace."""
        with self.events.open() as lines:
            yield from (json.loads(line) for line in lines if line.startswith('{"program"') and line.endswith("}\n"))

    def reports(self) -> dict[str, dict[str, Any]]:
        """What the first process said at its `start` and its `end`."""
        with self.events.open() as lines:
            own = [json.loads(line) for line in lines if line.startswith('{"event"') and line.endswith("}\n")]
        return {record["event"]: record for record in own}

    def refuse_full_disk(self) -> None:
        """A command that met a full disk within its limit may have failed, or gone on, through no fault of its own."""
        for folder in (self._writable[0].source, self._folder):
            usage = shutil.disk_usage(folder)
            if usage.total and usage.free < 65536:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder))

    def clear(self) -> None:
        """Forget the last command."""
        remove_tree(self._last)
        self._number += 1
        (self._last / "handover").mkdir(parents=True)
        for path in (self.events, self.log, self.error_log):
            path.touch()

    def run(self, command: Command) -> Ran:
        self.clear()
        seconds = command.seconds or self.description.limits.time
        # Not through the engine, which would show them to its other users. They may hold secrets, or be too long.
        order = {"command": list(command.words), "variables": dict(command.variables), "seconds": seconds}
        # The first process keeps the time. The engine is the second guard, should that process be starved.
        spec = replace(
            self._container(command, order, seconds + 5),
            error_log=self.error_log if command.copies else None,
            most_log_bytes=command.most_log_bytes,
            copies=command.copies,
            terminal=command.terminal,
        )
        outcome, reports = containers.run(self.engine, spec), self.reports()
        self._warn_of_open_files(reports)
        stop = stop_of(outcome, reports.get("end"))
        return Ran(outcome.status, outcome.seconds, stop, "start" in reports, outcome.out_of_memory)

    def close(self) -> None:
        """End what still runs."""

    def _warn_of_open_files(self, reports: dict[str, dict[str, Any]]) -> None:
        granted = reports.get("start", {}).get("open_files", OPEN_FILES)
        if granted < OPEN_FILES and self._number == 1:
            progress.warn(f"this engine allows {granted} open files, not {OPEN_FILES}: raise its `ulimit -Hn`")

    def _container(self, command: Command, order: Mapping[str, object], seconds: float) -> ContainerSpec:
        description, handover = self.description, self._last / "handover"
        setup = {
            "trace": command.trace,
            "disk": description.limits.disk,
            "writable": [mount.target for mount in self._writable],
            "open_files": OPEN_FILES,
            "answer": f"{WORK}/{ANSWER}",
            "first_tick": (self._number - 1) * 10**10,  # of the trace's clock, which never goes back in a run
        }
        (handover / "order").write_text(json.dumps({**setup, **order}))
        os.link(self.events, handover / "events")
        return ContainerSpec(
            description.image,
            [self._python, "-IBS", "-c", _FIRST],
            self.log,
            [*self._mounts, Mount(handover, f"{_OWN}/handover", writable=True)],
            description.variables,
            WORK,
            as_caller=True,
            limits=description.limits.model_copy(update={"time": seconds}),
            network=command.network,
            network_of=description.network_of,
            read_only=True,
            grace=2,
        )


def stop_of(outcome: Outcome, end: dict[str, Any] | None) -> Stop | None:
    cause = end["stopped_by"] if end else "outside"
    if outcome.timed_out or cause == "time":
        return "timeout"
    if cause == "disk":
        return "out-of-disk"
    if outcome.out_of_memory and outcome.status:
        return "out-of-memory"
    return "sandbox-failure" if cause else None
