"""One run of an agent: its sandbox, the commands that ran there, and the run folder that is left."""

import json
import os
import shlex
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any, NamedTuple

from toolkit import __version__
from toolkit.building.build import ensure_image
from toolkit.core import progress
from toolkit.core.errors import MachineError, Place
from toolkit.core.files import hash_bytes, make_accessible, remove_tree, write_files
from toolkit.core.validation import dump_record
from toolkit.host.engine import containers
from toolkit.host.engine.containers import Outcome
from toolkit.host.engine.discovery import engine_of
from toolkit.host.mounts import Mount
from toolkit.inputs.runnable import runnable_case
from toolkit.inputs.staging import stage
from toolkit.model.locks.lock import Locked
from toolkit.model.records.run import RECORD, TRACE, Ending, Limits, RunRecord
from toolkit.model.terms import ANSWER
from toolkit.running.options import RunOptions, check_command, check_new_folder, checked_mounts
from toolkit.running.redacting import Redacted, Redactor
from toolkit.sandbox.container import sandboxed
from toolkit.sandbox.take_answer import take_answer
from toolkit.workspace import Workspace

_TRACER = Path(__file__).with_name("tracer.py")
_OWN = "/.toolkit"
_KEPT = {"tmp": "/tmp", "var-tmp": "/var/tmp", "home": "/home/user"}
_IMAGE_FOLDERS = ("/usr/", "/opt/")


class Ended(NamedTuple):
    status: Ending
    exit_status: int | None
    stdout: Path  # of this command alone, until the next one runs
    stderr: Path


class Session:
    """Each command gets a container of its own. /task, /tmp and the home folder carry over; processes do not."""

    def __init__(self, workspace: Workspace, locked: Locked, options: RunOptions, out: Path, scratch: Path) -> None:
        self.workspace, self.task, self.options, self.out, self.scratch = workspace, locked.task, options, out, scratch
        self.prompt = self.task.prompt(options.prompt)
        if not self.prompt.strip():
            progress.warn(f"{Place(self.task.prompt_file(options.prompt))} is empty, so the agent is asked nothing")
        runnable = runnable_case(workspace, locked, options.case)
        self.case = runnable.case
        expected = [file.path for file in self.case.expected if file.path]
        own = checked_mounts(workspace, options.mounts, [out, self.task.folder, *expected])
        self.limits = self.case.resources.model_copy(update={"time": options.seconds or self.case.resources.time})
        self.image, _, self.image_id = ensure_image(workspace, locked)
        self.staged = stage(self.case, runnable.path_of, scratch / "inputs")
        (scratch / "inputs/prompt.md").write_text(self.prompt, encoding="utf-8")
        shutil.copyfile(_TRACER, scratch / "tracer.py")
        for name in _KEPT:
            (scratch / name).mkdir()
        kept = [Mount(scratch / name, place, writable=True) for name, place in _KEPT.items()]
        self.mounts = [*self.staged.mounts, *own, *kept, Mount(scratch / "tracer.py", f"{_OWN}/tracer.py")]
        self.own_places = tuple(mount.target for mount in own)
        self.redactor = Redactor(options.variables)
        self.commands: list[tuple[str, ...]] = []
        self.status: Ending = "completed"
        self.exit_status: int | None = None
        self.detail, self.seconds, self.traced = "", 0.0, options.trace
        self.peak: int | None = None
        self.started = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        (out / "work" / ANSWER).mkdir(parents=True)

    def execute(
        self,
        command: Sequence[str],
        *,
        echo: tuple[IO[bytes], IO[bytes]] | None = None,
        terminal: bool = False,
        seconds: int | None = None,
    ) -> Ended:
        """The time limit is that of the whole run. `seconds` can only shorten it for this command."""
        check_command(command)
        engine, folder = engine_of(self.workspace), self.scratch / "command"
        remove_tree(folder)
        (folder / "handover").mkdir(parents=True)
        for name in ("events", "log.txt", "stderr.txt"):
            (folder / name).touch()
        os.link(folder / "events", folder / "handover/events")
        left = self.limits.time - self.seconds
        if left <= 0:
            self.status, self.exit_status = "timeout", None
            self.detail = f"the run has used its {self.limits.time} s; `time` under `resources` raises the limit"
            return Ended("timeout", None, folder / "log.txt", folder / "stderr.txt")
        self.commands.append(tuple(map(self.redactor.text, command)))
        progress.detail("run", f"as the agent: {shlex.join(self.commands[-1])}")
        # Not through the engine, which would show them to its other users and apply them to the tracer too.
        (folder / "handover/variables").write_text(json.dumps(dict(self.options.variables)))
        tracer = ["/usr/bin/python3", "-IBS", f"{_OWN}/tracer.py", f"{_OWN}/handover"]
        if not self.options.trace:
            tracer.append("--no-trace")
        mounts = [*self.mounts, Mount(folder / "handover", f"{_OWN}/handover", writable=True)]
        limits = self.limits.model_copy(update={"time": min(left, seconds or left)})
        spec = sandboxed(engine, self.image_id, tracer, mounts, limits, folder, work=self.out / "work")
        # Nor is the command: it may hold a variable's value, bytes that are not UTF-8, or a long prompt.
        (folder / "handover/command").write_text(json.dumps(list(command)))
        shown = (Redacted(self.redactor, echo[0]), Redacted(self.redactor, echo[1])) if echo else None
        spec = replace(
            spec,
            read_only=True,
            network=self.options.network,
            error_log=folder / "stderr.txt",
            echo=shown,
            terminal=terminal,
            grace=2,
        )
        began, outcome = datetime.now(UTC), None
        self.status, self.exit_status, self.detail = "interrupted", None, ""
        try:
            outcome = containers.run(engine, spec)
        except MachineError as error:
            self.status, self.detail = "sandbox-failure", self.redactor.text(str(error)).replace("\n  ", "; ")
        finally:
            self.seconds += outcome.seconds if outcome else (datetime.now(UTC) - began).total_seconds()
            events = self._collect(folder)
            for stream in shown or ():
                with suppress(BrokenPipeError):
                    stream.close()
        if outcome:
            self._note_ending(outcome, events)
        return Ended(self.status, self.exit_status, spec.log, folder / "stderr.txt")

    def _collect(self, folder: Path) -> dict[str, dict[str, Any]]:
        """Add the command's logs and trace to the run's. Returns the tracer's own reports."""
        for source, name in (("log.txt", "stdout.log"), ("stderr.txt", "stderr.log")):
            self.redactor.append(folder / source, self.out / name)
        events = {}
        with (folder / "events").open() as lines, (self.out / TRACE).open("a") as trace:
            for record in (json.loads(line) for line in lines if line.endswith("}\n")):
                if "event" in record:
                    events[record["event"]] = record
                else:
                    if record.get("cut"):  # perhaps in the middle of a value
                        record["argv"][-1] = self.redactor.text(record["argv"][-1], is_cut=True)
                    for key in record.keys() & {"argv", "libraries"}:
                        record[key] = list(map(self.redactor.text, record[key]))
                    # The name of a file in the image is no secret, and scoring needs it.
                    if not record["program"].startswith(_IMAGE_FOLDERS):
                        record["program"] = self.redactor.text(record["program"])
                    trace.write(json.dumps(record) + "\n")
        if self.traced and (refused := events.get("start", {}).get("refused")):
            progress.warn(f"this engine does not allow tracing ({refused}), so completion will not be assessed")
            self.traced = False
        self.peak = max(filter(None, (self.peak, events.get("end", {}).get("peak_memory"))), default=None)
        return events

    def _note_ending(self, outcome: Outcome, events: dict[str, dict[str, Any]]) -> None:
        end = events.get("end")
        if outcome.timed_out:
            self.status, self.detail = (
                "timeout",
                f"it was stopped after {outcome.seconds:.0f} s; --timeout raises the limit",
            )
        elif outcome.out_of_memory and outcome.status:
            self.status, self.exit_status = "out-of-memory", outcome.status
            self.detail = (
                f"it was killed at its limit of {self.limits.memory >> 20} MiB: raise `memory` under `resources`"
            )
        elif not end or end["stopped"]:
            self.status = "sandbox-failure"
            self.detail = (
                "the container was stopped from outside"
                if "start" in events
                else "the sandbox did not start, or was stopped as it did; see stderr.log"
            )
        else:
            self.status, self.exit_status, self.detail = "failed" if outcome.status else "completed", outcome.status, ""

    def close(self, replicate: int) -> None:
        try:
            make_accessible(self.out / "work")
            take_answer(self.out / "work", self.out / ANSWER)
        except (OSError, RecursionError) as error:  # such as folders nested deeper than a path can name
            cause = getattr(error, "strerror", None) or type(error).__name__
            self.detail = "; ".join(filter(None, [self.detail, f"the answer was left in work/: {cause}"]))
        if not self.traced:
            (self.out / TRACE).unlink(missing_ok=True)
        elif not self.commands:
            (self.out / TRACE).touch()
        limits, options = self.limits, self.options
        self.record = RunRecord(
            task=self.task.id,
            case=self.case.name,
            agent=self.redactor.text(options.agent or _agent_name(self.commands)),
            prompt=options.prompt,
            replicate=replicate,
            image=self.image.reference,
            digest=self.image.digest,
            inputs=self.staged.checksums,
            prompt_sha256=hash_bytes(self.prompt.encode()),
            commands=tuple(self.commands),
            limits=Limits(cpus=limits.threads, memory=limits.memory, processes=limits.processes, seconds=limits.time),
            network=options.network,
            variables=tuple(sorted(options.variables)),
            mounts=self.own_places,
            status=self.status,
            detail=self.detail,
            exit_status=self.exit_status,
            started=self.started,
            seconds=round(self.seconds, 2),
            peak_memory=self.peak,
            traced=self.traced,
            toolkit=__version__,
        )
        write_files({self.out / RECORD: dump_record(self.record)})


def _agent_name(commands: Sequence[Sequence[str]]) -> str:
    """The script, where the command is an interpreter with one."""
    first = commands[0] if commands else ("agent",)
    return Path(next((word for word in first[1:2] if word.startswith("/") and " " not in word), first[0])).name


@contextmanager
def open_session(
    workspace: Workspace, locked: Locked, options: RunOptions, out: Path, replicate: int = 1
) -> Iterator[Session]:
    """However the block ends, `out` then holds what the agent wrote, and the record."""
    check_new_folder(out)
    with workspace.store.scratch() as scratch:
        session = Session(workspace, locked, options, out.resolve(), scratch)
        try:
            yield session
        except BaseException as error:  # its text is the harness's, and may hold anything
            session.status, session.detail = "interrupted", f"it was ended by {type(error).__name__}"
            raise
        finally:
            session.close(replicate)
