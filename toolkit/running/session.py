"""One run of an agent: its sandbox, the commands that ran there, and the run folder that is left."""

import json
import os
import secrets
import shlex
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from toolkit import __version__
from toolkit.building.build import ensure_image
from toolkit.core import progress
from toolkit.core.errors import MachineError, Place, explained, naming
from toolkit.core.files import hash_bytes, hash_file, make_accessible, write_files
from toolkit.core.validation import dump_record
from toolkit.host.engine.client import is_full_disk
from toolkit.host.engine.discovery import engine_of
from toolkit.host.engine.logs import MOST_LOG_BYTES, Log
from toolkit.host.mounts import Mount
from toolkit.inputs.staging import stage
from toolkit.model.locks.lock import Lock, Locked
from toolkit.model.records.run import RECORD, TRACE, Ending, Limits, RunRecord
from toolkit.model.tasks.databases import with_databases
from toolkit.model.terms import ANSWER
from toolkit.references.runnable import runnable_case
from toolkit.running.options import RunOptions, check_command, check_new_folder, check_variables, checked_mounts
from toolkit.running.redacting import Redacted, Redactor
from toolkit.sandbox.container import Command, Ran, Sandbox, limit_met
from toolkit.sandbox.description import Description, describe
from toolkit.sandbox.lasting import LastingSandbox
from toolkit.sandbox.linked_inputs import copy_linked_inputs
from toolkit.sandbox.take_answer import take_answer
from toolkit.workspace import Workspace

LOGS = ("stdout.log", "stderr.log")
MOST_OUTPUT = 16 << 20  # of one command, for its caller
_RESERVE = ".room-for-the-record"


class Ended(NamedTuple):
    status: Ending
    exit_status: int | None
    stdout: Path  # of this command alone, until the next one runs
    stderr: Path


class Session:
    def __init__(
        self, workspace: Workspace, locked: Locked, options: RunOptions, out: Path, replicate: int, stack: ExitStack
    ) -> None:
        """`stack` ends what outlasts `close`."""
        self.task, self.options, self.out, self.replicate, self.stack = locked.task, options, out, replicate, stack
        scratch = stack.enter_context(workspace.store.scratch())
        written = self.task.prompt(options.prompt)
        self.prompt = with_databases(written, self.task.spec.databases)
        self.prompt_sha256 = hash_bytes(written.encode())
        if not written.strip():
            progress.warn(f"{Place(self.task.prompt_file(options.prompt))} is empty, so the agent is asked nothing")
        runnable = runnable_case(workspace, locked, options.case)
        self.case = runnable.case
        expected = [file.path for file in self.case.expected if file.path]
        own = checked_mounts(workspace, options.mounts, [out, self.task.folder, *expected], runnable.databases)
        self.limits = self.case.resources.model_copy(update={"time": options.seconds or self.case.resources.time})
        self.image, _, self.image_id = ensure_image(workspace, locked)
        self.staged = stage(self.case, runnable.path_of, scratch / "inputs")
        self.id, self.job_sha256 = secrets.token_hex(8), hash_file(scratch / "inputs/job.json")
        description, mounts = describe(self.task, self.case, self.image_id, workspace), [*self.staged.mounts, *own]
        self.sandbox = self._open_sandbox(workspace, locked.lock, description, [*mounts, *options.judged], scratch)
        (scratch / "inputs/prompt.md").write_text(self.prompt, encoding="utf-8")
        self.own_places = tuple(mount.target for mount in own)
        self.redactor = Redactor(options.variables)
        self.commands: list[tuple[str, ...]] = []
        self.status: Ending = "completed"
        self.exit_status: int | None = None
        self.detail, self.seconds, self.traced = "", 0.0, options.trace
        self.peak: int | None = None
        self.started = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        self._save("unfinished")
        self.logs = [Log(out / name) for name in LOGS]

    def _open_sandbox(
        self, workspace: Workspace, lock: Lock, description: Description, mounts: Sequence[Mount], scratch: Path
    ) -> Sandbox:
        kind = LastingSandbox if self.options.is_lasting else Sandbox
        return kind(engine_of(workspace), description, mounts, scratch / "sandbox", self.out / "work")

    def execute(self, command: Command, *, is_logged: bool = True) -> Ended:
        """The time limit is that of the whole run, and the command's own can only shorten it.

        One that only moves a file for the harness is traced, but is in neither the record nor the logs.
        """
        check_command(command.words)
        check_variables(command.variables)
        options, sandbox, left = self.options, self.sandbox, self.limits.time - self.seconds
        if left <= 0:
            self._end_processes()
            sandbox.clear()
            self.status, self.exit_status = "timeout", None
            self.detail = f"the run has used its {self.limits.time} s; `time` under `resources` raises the limit"
            return Ended("timeout", None, sandbox.log, sandbox.error_log)
        if is_logged:
            self.commands.append(tuple(map(self.redactor.text, command.words)))
            progress.detail("run", f"as the agent: {shlex.join(self.commands[-1])}")
        out, err = (Redacted(self.redactor, log.write) for log in self.logs)
        order = replace(
            command,
            seconds=min(left, command.seconds or left),
            variables={**options.variables, **command.variables},
            trace=options.trace,
            network=options.network,
            copies=(out.write, err.write) if is_logged else None,
            most_log_bytes=MOST_OUTPUT if is_logged else command.most_log_bytes,
        )
        before = self.status, self.exit_status, self.detail
        began, ran = time.monotonic(), None
        self.status, self.exit_status, self.detail = "interrupted", None, ""
        with self._noting_faults():
            self._save("unfinished")
            try:
                ran = sandbox.run(order)
            finally:
                self.seconds += ran.seconds if ran else time.monotonic() - began
                out.finish()
                err.finish()
                self._collect()
            self._note_ending(ran)
        ended = Ended(self.status, self.exit_status, sandbox.log, sandbox.error_log)
        if not is_logged and ended.status in ("completed", "failed"):
            self.status, self.exit_status, self.detail = before
        return ended

    def end_as(self, status: Ending, detail: str) -> None:
        """For the record, in place of how the last command ended."""
        self.status, self.exit_status, self.detail = status, None, detail

    def _end_processes(self) -> None:
        if self.options.is_lasting:
            self.sandbox.close()
            self._collect()

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        """A fault of the machine is not the agent's, and must not cost the run its record."""
        try:
            yield
        except (MachineError, OSError) as error:
            failure = explained(error)
            if is_full_disk(str(error)):
                failure = failure.advising("free some space, then make a new run with another --out")
            self.status, self.exit_status = "sandbox-failure", None
            self.detail = self.redactor.text(str(failure)).replace("\n  ", "; ")

    def _collect(self) -> None:
        """Add the command's trace to the run's."""
        with naming(self.out / TRACE), (self.out / TRACE).open("a") as trace:
            for record in self.sandbox.calls():
                trace.write(json.dumps(self.redactor.line_of_trace(record)) + "\n")
        reports = self.sandbox.reports()
        self._note_refusal(reports.get("start", {}).get("refused"))
        self.peak = max(filter(None, (self.peak, reports.get("end", {}).get("peak_memory"))), default=None)

    def _note_refusal(self, refused: str | None) -> None:
        if self.traced and refused:
            progress.warn(f"this engine does not allow tracing ({refused}), so completion will not be assessed")
            self.traced = False

    def _note_ending(self, ran: Ran) -> None:
        self.status = ran.stop or ("failed" if ran.status else "completed")
        self.exit_status = ran.status if ran.stop in (None, "out-of-memory") else None
        if ran.stop == "timeout":
            self.detail = f"it was stopped after {ran.seconds:.0f} s; --timeout raises the limit"
        elif ran.stop == "sandbox-failure":
            self.detail = (
                "the container was stopped from outside"
                if ran.has_started
                else "the sandbox did not start, or was stopped as it did; see stderr.log"
            )
        elif ran.stop:
            self.detail = f"it was {limit_met(ran.stop, self.limits)}"
        if ran.stop != "out-of-disk":
            self.sandbox.refuse_full_disk()

    def close(self) -> None:
        with self._noting_faults(), ExitStack() as stack:
            for log in self.logs:
                stack.callback(log.close)
            self._end_processes()
        notes = [f"{log.path.name} was cut at {MOST_LOG_BYTES >> 30} GiB" for log in self.logs if log.cut]
        try:
            make_accessible(self.out / "work")
            copy_linked_inputs(self.out / "work", self.staged)
            take_answer(self.out / "work", self.out / ANSWER)
        except (OSError, RecursionError) as error:  # such as folders nested deeper than a path can name
            notes.append(f"the answer was left in work/: {getattr(error, 'strerror', None) or type(error).__name__}")
        with self._noting_faults():
            notes += self._complete()
        self.detail = "; ".join(filter(None, [self.detail, *notes]))
        if not self.traced:
            (self.out / TRACE).unlink(missing_ok=True)
        elif not self.commands:
            (self.out / TRACE).touch()
        self._save(self.status)

    def _complete(self) -> list[str]:
        """What is left to do once the answer is taken. Returns notes for the record."""
        return []

    def _save(self, status: Ending) -> None:
        """An unfinished record keeps room for the next, which can then be written to a disk that has filled up."""
        limits, options = self.limits, self.options
        self.record = RunRecord(
            id=self.id,
            task=self.task.id,
            case=self.case.name,
            agent=self.redactor.text(options.agent or _agent_name(self.commands)),
            prompt=options.prompt,
            replicate=self.replicate,
            image=self.image.reference,
            digest=self.image.digest,
            inputs=self.staged.checksums,
            prompt_sha256=self.prompt_sha256,
            job_sha256=self.job_sha256,
            commands=tuple(self.commands),
            limits=Limits(
                cpus=limits.threads,
                memory=limits.memory,
                processes=limits.processes,
                seconds=limits.time,
                disk=limits.disk,
            ),
            network=options.network,
            variables=tuple(sorted(options.variables)),
            mounts=self.own_places,
            status=status,
            detail=self.detail,
            exit_status=self.exit_status,
            started=self.started,
            seconds=round(self.seconds, 2),
            peak_memory=self.peak,
            traced=self.traced,
            toolkit=__version__,
        )
        text, reserve = dump_record(self.record), self.out / _RESERVE
        reserve.unlink(missing_ok=True)
        write_files({self.out / RECORD: text})
        if status == "unfinished":
            with naming(reserve):
                reserve.write_bytes(os.urandom(len(text.encode()) + 65536))


def _agent_name(commands: Sequence[Sequence[str]]) -> str:
    """The script, where the command is an interpreter with one."""
    first = commands[0] if commands else ("agent",)
    return Path(next((word for word in first[1:2] if word.startswith("/") and " " not in word), first[0])).name


@contextmanager
def open_session(
    workspace: Workspace,
    locked: Locked,
    options: RunOptions,
    out: Path,
    replicate: int = 1,
    kind: type[Session] = Session,
) -> Iterator[Session]:
    """However the block ends, `out` then holds what the agent wrote, and the record."""
    check_new_folder(out)
    with ExitStack() as stack:
        session = kind(workspace, locked, options, out.resolve(), replicate, stack)
        try:
            yield session
        except BaseException as error:  # its text is the harness's, and may hold anything
            session.status, session.detail = "interrupted", f"it was ended by {type(error).__name__}"
            raise
        finally:
            session.close()
