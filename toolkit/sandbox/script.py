"""The script engine: it runs a task's reference.sh, or a recording of a Galaxy run."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from toolkit.core.documents import read_text
from toolkit.core.errors import FREE_SPACE, MachineError
from toolkit.core.files import make_accessible
from toolkit.core.findings import Finding
from toolkit.host.engine import containers
from toolkit.host.engine.client import Engine, is_full_disk
from toolkit.host.engine.containers import Outcome
from toolkit.host.mounts import Mount
from toolkit.model.tasks.spec import Resources
from toolkit.model.tasks.task import Task
from toolkit.sandbox.container import sandboxed

SCRIPT = "/reference/reference.sh"
HELPERS = "files"  # beside a recording's script
# Engines carry the two output streams apart, which would put an error under the wrong step.
_RUNNER = """exec 2>&1
set -Eeo pipefail
trap 'echo "toolkit: ${BASH_SOURCE:-} line $LINENO ended with status $?" >&2' ERR
. "$0"
"""
_STEP = re.compile(r"==> (\S.*)")
_FAILED_LINE = re.compile(r"toolkit: (.*) line (\d+) ended with status (\d+)$")
_NOT_FOUND = re.compile(r"(\S+): command not found|env: .(\S+).: No such file")
_NO_LIBRARY = re.compile(r"error while loading shared libraries: ([^:]+)")
_LOG_LINES = 15


@dataclass(frozen=True)
class Execution:
    """What an engine did with a case. The outputs are in its folder's task/final_answer."""

    seconds: float
    logs: dict[str, list[str]]  # the last lines of each step, in the order in which they ran
    failure: Finding | None
    warnings: tuple[Finding, ...] = ()

    def log_of(self, step: str | None) -> str:
        name = step if step in self.logs else next(reversed(self.logs))
        title = f"the log of the step {name}" if name else "the log"
        return "\n".join([f"{title} ends:", *(f"| {line}" for line in self.logs[name])]) if self.logs[name] else ""


def with_helpers(script: Path, helpers: Path) -> list[Mount]:
    return [Mount(script, SCRIPT), Mount(helpers, str(Path(SCRIPT).with_name(HELPERS)))]


def run_script(
    engine: Engine,
    task: Task,
    image: str,
    inputs: Sequence[Mount],
    limits: Resources,
    folder: Path,
    variables: Mapping[str, str] | None = None,
    recording: Path | None = None,
) -> Execution:
    source = recording or task.reference_file
    if recording:
        mounts = with_helpers(recording, recording.with_name(HELPERS))
    else:
        mounts = [Mount(folder / "reference.sh", SCRIPT)]
        mounts[0].source.write_bytes(read_text(source).encode())  # without the BOM and CRLF that bash cannot read
    spec = sandboxed(engine, image, ["/bin/bash", "-c", _RUNNER, SCRIPT], [*inputs, *mounts], limits, folder)
    outcome = containers.run(engine, replace(spec, variables={**spec.variables, **(variables or {})}))
    make_accessible(folder)
    logs, line = _read_log(spec.log, outcome.status, {step.id for step in task.rubric.expected_steps})
    execution = Execution(outcome.seconds, logs, None)
    if outcome.status == 0 and not outcome.timed_out:
        return replace(execution, warnings=tuple(_overlooked(outcome, limits, logs, source)))
    log = execution.log_of(None)
    if is_full_disk(log):
        raise MachineError("the disk filled up while the reference ran", log, remedy=FREE_SPACE)
    code, cause = _diagnose(outcome, limits, log)
    return Execution(outcome.seconds, logs, Finding(code, f"{cause}\n{log}".strip(), source, line))


def _read_log(log: Path, status: int, known: set[str]) -> tuple[dict[str, list[str]], int | None]:
    """The end of each step's log, and the line of the reference that ended it with `status`."""
    steps: dict[str, deque[str]] = {"": deque(maxlen=_LOG_LINES)}
    current, failed_line = steps[""], None
    with log.open(encoding="utf-8", errors="replace") as file:
        while text := file.readline(65536):
            unfinished, mark, name = text.rstrip().rpartition("==> ")
            if mark and unfinished.strip() and name in known:  # a tool's last line had no newline
                current.append(unfinished[:300])
                text = mark + name
            if step := _STEP.fullmatch(text.strip()):
                current = steps[step[1]] = steps.pop(step[1], deque(maxlen=_LOG_LINES))
                failed_line = None
            elif failed := _FAILED_LINE.search(text):
                if failed[1] == SCRIPT:  # the last counts, because the reference may have survived those before it
                    failed_line = int(failed[2]) if int(failed[3]) == status else None
                if unfinished := text[: failed.start()].rstrip():
                    current.append(unfinished[:300])
            else:
                current.append(text.rstrip()[:300])
    return {name: list(lines) for name, lines in steps.items()}, failed_line


def _overlooked(outcome: Outcome, limits: Resources, logs: dict[str, list[str]], file: Path) -> Iterator[Finding]:
    """Faults that a reference which ended well did not notice, as in a background job or a process substitution."""
    if outcome.out_of_memory:
        yield Finding(
            "out-of-memory", f"a process was killed for memory at {memory_limit(limits)}", file, None, "warning"
        )
    if missing := what_is_missing("\n".join(line for lines in logs.values() for line in lines)):
        yield Finding(*missing, file, None, "warning")


def memory_limit(limits: Resources) -> str:
    return f"its limit of {limits.memory >> 20} MiB: raise `memory` under `resources`"


def _diagnose(outcome: Outcome, limits: Resources, log: str) -> tuple[str, str]:
    if outcome.timed_out:
        return "timeout", f"the reference was stopped at its limit of {limits.time} s: raise `time` under `resources`"
    if outcome.out_of_memory:
        return "out-of-memory", f"the reference was killed for memory at {memory_limit(limits)}"
    killed = f"; it was killed, perhaps for memory at {memory_limit(limits)}" if outcome.status == 137 else ""
    return what_is_missing(log) or ("reference-failed", f"the reference ended with status {outcome.status}{killed}")


def what_is_missing(log: str, caller: str = "the reference") -> tuple[str, str] | None:
    if missing := _NOT_FOUND.findall(log):
        command = "".join(missing[0])
        return (
            "missing-command",
            f"{caller} calls `{command}`, which is not in the image: add its tool to the rubric",
        )
    if library := _NO_LIBRARY.search(log):
        return (
            "missing-library",
            f"the image lacks the library {library[1]}: add its package under `packages` in task.yml",
        )
    return None
