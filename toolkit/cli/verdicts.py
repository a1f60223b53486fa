"""The results of `verify` as text: each case, then what they prove, and what to do next."""

import shlex
import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

from toolkit.core.errors import Exit, Place
from toolkit.core.terminal import one_line
from toolkit.core.wording import counted
from toolkit.model.records.pulled import load_pulled
from toolkit.model.records.result import Result, Status, exit_code
from toolkit.model.status.state import State, TaskStatus
from toolkit.operations.verify import task_states
from toolkit.workspace import Workspace

_DATA = {
    "verified": "upstream's data",
    "verified-author": "its author's data",
    "verified-substitute": "substitute data",
}


def described_result(result: Result, *, in_full: bool) -> str:
    """A case that did not run gets one line, unless it is wanted `in_full`."""
    name = f"{result.task}/{result.case} ({result.data} data)" if result.case else result.task
    headline = f"{result.status.upper():8}{name}"
    if result.status == "not-run" and not in_full:
        finding = result.findings[0]
        place = f"{Place(finding.file)}: " if finding.code == "no-reference" and finding.file else ""
        return f"{headline}: {result.brief or place + '; '.join(finding.message.splitlines())}"
    if result.status == "passed" and result.seconds is not None:
        headline += f", {counted(result.checks, 'check')}, {result.seconds:.1f} s"
    if result.status == "passed" and result.pins and result.pins.total:
        headline += f", {result.pins}"
    lines = [str(finding) for finding in result.findings]
    if result.outputs:
        lines.append(f"outputs and log: {result.outputs}")
    return "\n".join([headline, *(textwrap.indent(line, " " * 8) for line in lines)])


def tally(results: Sequence[Result]) -> str:
    counts = Counter(result.status for result in results)
    words: dict[Status, str] = {"passed": "passed", "failed": "failed", "error": "in error", "not-run": "not run"}
    summary = ", ".join(f"{counts[status]} {word}" for status, word in words.items() if counts[status])
    nothing = "; no case ran, so nothing is verified" if counts.keys() <= {"not-run"} else ""
    return f"cases: {summary or 'none'}{nothing}"


def conclusion(workspace: Workspace, results: Sequence[Result], folder: Path | None) -> Iterator[str]:
    """For a run of Level 2 in which a case passed and none failed. `folder` is that of `-C`."""
    passed = [result for result in results if result.level == 2 and result.status == "passed"]
    if not passed or exit_code(results) != Exit.OK:
        return
    states = task_states(workspace, dict.fromkeys(result.task for result in passed))
    if len(states) > 1:
        counts = Counter(state.status for state in states)
        proved = sum(state.is_verified for state in states)
        yield f"proved: {proved} of {len(states)} tasks can be solved in their images"
        best_first = filter(counts.get, reversed(get_args(TaskStatus)))
        yield f"status: {', '.join(f'{counts[each]} {each}' for each in best_first)}"
        yield from _pins_of_all(states)
        yield f"next: {_command(folder, 'report')}  # one page on every task"
        return
    for state in states:
        yield from _of_one_task(state, str(passed[0].case), folder)


def _pins_of_all(states: Sequence[State]) -> Iterator[str]:
    counts = {state.task.id: state.pins for state in states if state.pins and state.pins.total}
    if counts:
        met, total = sum(pins.met for pins in counts.values()), sum(pins.total for pins in counts.values())
        yield f"pins: {met} of {counted(total, 'pin')} met"
        yield from (f"  {task}: {one_line(line)}" for task, pins in counts.items() for line in pins.others)


def _of_one_task(state: State, case: str, folder: Path | None) -> Iterator[str]:
    task, reasons = state.task.id, [*state.verdict.faults, *state.verdict.shortfalls]
    if state.is_verified:
        yield f"proved: {task} can be solved in its image, on {_DATA[state.status]}"
    yield f"status: {state.status}" + (f", because {reasons[0]}" if reasons else "")
    if state.pins and state.pins.total:
        yield f"pins: {state.pins}"
        yield from (f"  {one_line(line)}" for line in state.pins.others)
    if not state.is_verified:
        return
    prompt = state.task.prompt_file("open")
    first = "" if prompt.exists() else f"write {Place(prompt)}, then "
    pulled = load_pulled(state.task)
    command = _command(folder, "run", task, "--case", case, *(["--registry", pulled.registry] if pulled else []))
    yield f"next: {first}{command}  # a shell in the image; add `-- COMMAND` to run an agent"


def _command(folder: Path | None, *words: str) -> str:
    """As it can be typed here. After `make image`, the toolkit is not on PATH."""
    program = "toolkit"
    if not shutil.which(program) and Path(sys.argv[0]).name == program:
        program = str(Place(sys.argv[0]))
    return shlex.join([program, *(["-C", str(folder)] if folder else []), *words])
