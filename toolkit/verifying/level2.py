"""Level 2 for one task: find each case's files, run the reference in the image, check, and write the receipt."""

import os
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from toolkit import __version__, progress
from toolkit.building.build import ensure_image
from toolkit.building.record import ImageRecord
from toolkit.cases.load import UPSTREAM, load_cases, select
from toolkit.cases.model import Case, File
from toolkit.cases.reader import DUPLICATE_KEY
from toolkit.errors import ToolkitError, from_os_error
from toolkit.files import remove_tree
from toolkit.findings import Finding
from toolkit.tasks.request import enable_command
from toolkit.tasks.task import Task
from toolkit.verifying.answer import behind_links, checksums, has_links
from toolkit.verifying.checks import CANNOT_EVALUATE, Check, Checker
from toolkit.verifying.controls import run_controls
from toolkit.verifying.engines import GalaxyEngine, ScriptEngine, choose_engine
from toolkit.verifying.locate import Locator, Unavailable, can_download
from toolkit.verifying.options import Options
from toolkit.verifying.receipts import Receipt, binding, load_receipt, save_receipt
from toolkit.verifying.recording import record
from toolkit.verifying.result import Result, Status
from toolkit.verifying.sandbox import ANSWER
from toolkit.verifying.script import Execution
from toolkit.verifying.staging import stage
from toolkit.verifying.upstream import fetch_tests, is_pending, not_downloaded
from toolkit.workspace import Workspace


def verify_level2(workspace: Workspace, task: Task, options: Options) -> Iterator[Result]:
    known = load_cases(task)
    if options.online and options.case in (None, UPSTREAM) and is_pending(task, known):
        fetch_tests(workspace, task)
        known = load_cases(task)
    pending = is_pending(task, known) and options.case in (None, UPSTREAM)
    cases = [] if pending and options.case else select(task, known, options.case)
    if cases:
        yield from map(_Run(choose_engine(workspace, task, options)).verify, cases)
    if pending:
        yield not_downloaded(task, 2)
    elif not cases:
        finding = Finding("no-cases", "the task has no case, so nothing can verify it: add one", task.cases_file)
        yield Result(task.id, 2, None, None, "error", (finding,))


def _result(task: Task, case: Case, status: Status, *findings: Finding) -> Result:
    return Result(task.id, 2, case.name, case.data, status, findings)


class _Run:
    def __init__(self, engine: ScriptEngine) -> None:
        self.engine, self.workspace, self.options = engine, engine.workspace, engine.options
        self.locked, self.task = engine.locked, engine.locked.task
        self.locator = Locator(self.workspace, online=self.options.online)

    @cached_property
    def image(self) -> ImageRecord:
        return ensure_image(self.workspace, self.locked).record

    def verify(self, case: Case) -> Result:
        task, case = self.task, self.engine.checkable(case)
        if faults := [finding for finding in case.findings if finding.code != DUPLICATE_KEY]:
            return _result(task, case, "error", *faults)
        if not case.checks:
            message = "the case checks nothing, so a pass would mean nothing: add `asserts` to its outputs"
            return _result(task, case, "error", Finding("too-few-assertions", message, case.file, case.line))
        if case.name in self.options.passed and (receipt := load_receipt(task, case.name)):
            note = Finding("passed-before", "nothing has changed since it passed; --again runs it", severity="note")
            result = _result(task, case, "passed", note)
            return replace(result, checks=receipt.checks, digest=receipt.bound_to.digest, controls=receipt.controls)
        if obstacle := self.engine.obstacle(case):
            return _result(task, case, "not-run", obstacle)
        located = self._locate(case)
        if isinstance(located, Result):
            return located
        image = self.image
        with self.workspace.store.scratch() as scratch:
            try:
                return self._run(case, image, located, scratch)
            except (ToolkitError, OSError) as error:
                failure = from_os_error(error) if isinstance(error, OSError) else error
                return replace(_result(task, case, "error", Finding("error", str(failure))), blame=failure.exit_code)

    def _locate(self, case: Case) -> dict[int, Path] | Result:
        """Each file's place by the file's identity, or the result of a case that cannot run."""
        located, absent = {}, []
        for file in case.files:
            try:
                located[id(file)] = self.locator.find(file, self.locked.lock)
            except Unavailable as error:
                absent.append(
                    Finding("input-unavailable", f"{error}\n{self._ways_to_get(file)}", case.file, file.line, "note")
                )
            except ToolkitError as error:
                finding = Finding("bad-input-file", str(error), case.file, file.line)
                return replace(_result(self.task, case, "error", finding), blame=error.exit_code)
        return _result(self.task, case, "not-run", *absent) if absent else located

    def _ways_to_get(self, file: File) -> str:
        ways = [f"pass --online, or run `toolkit download {self.task.id}`"] if can_download(file) else []
        ways += ["set TOOLKIT_DATA_DIR to a folder that holds it"] if file.hashes else []
        return ", or ".join(ways) or "fetch it yourself, and give the case its `path`"

    def _run(self, case: Case, image: ImageRecord, located: dict[int, Path], scratch: Path) -> Result:
        task = self.task
        bound_to = binding(task, case, self.locked.lock, image, self.engine.name)
        staged = stage(case, lambda file: located[id(file)], scratch / "inputs")
        checker = Checker(case, task.rubric, lambda file: located[id(file)])
        folder, outputs = scratch / "run", []
        finished: list[dict[str, str]] = []
        for number in range(1, self.options.repeat + 1):
            progress.say(f"{task.id}: running the case {case.name}" + (f" (run {number})" if number > 1 else ""))
            remove_tree(folder)
            folder.mkdir()
            execution = self.engine.run(case, image.reference, staged, folder)
            outputs.append(checksums(folder / "task" / ANSWER))
            if self.options.repeat > 1 and not execution.failure:
                finished.append(outputs[-1] | behind_links(folder / "task"))
            failures = (
                [execution.failure] if execution.failure else self._failures(checker.check(folder / "task"), execution)
            )
            if failures:
                break
        controls, weak = ([], []) if failures else run_controls(checker, folder / "task", staged.contents, scratch)
        varying = sorted({name for run in finished for name, _ in run.items() ^ finished[0].items()})
        unjudged = bool(failures) and all(failure.code == CANNOT_EVALUATE for failure in failures)
        if not unjudged:
            facts = self.engine.facts(case)
            receipt = Receipt(
                task=task.id,
                case=case.name,
                data=case.data,
                status="failed" if failures else "passed",
                engine=self.engine.name,
                bound_to=bound_to,
                checks=case.checks,
                failures=tuple(failure.message.partition("\n")[0] for failure in failures),
                inputs=staged.checksums,
                outputs=outputs[-1],
                left_out=tuple(need.name for need in self.locked.request.left_out),
                controls=tuple(controls),
                runs=len(outputs),
                varying=tuple(varying),
                galaxy=facts.galaxy if facts else None,
                substitutions=facts.substitutions if facts else (),
                date=f"{datetime.now(UTC):%Y-%m-%d}",
                toolkit=__version__,
            )
            save_receipt(task, receipt)
        recorded: list[Finding] = []
        if self.options.record and not failures and isinstance(self.engine, GalaxyEngine):
            recorded += record(self.engine, checker, image.reference, staged, folder)
        repeated = (replace(finding, severity="warning") for finding in case.findings)
        findings = (
            *failures,
            *execution.warnings,
            *repeated,
            *weak,
            *_varies(varying, len(outputs)),
            *self._left_out(),
            *recorded,
        )
        status: Status = "error" if unjudged else "failed" if any(map(self.options.is_fault, findings)) else "passed"
        return replace(
            _result(task, case, status, *findings),
            checks=case.checks,
            seconds=execution.seconds,
            digest=image.digest,
            outputs=self._keep(
                case, folder, everything=any(each.severity == "error" for each in (*failures, *recorded))
            ),
            controls=tuple(controls),
        )

    def _failures(self, checks: list[Check], execution: Execution) -> list[Finding]:
        """Each failure once. The last of a step's failures carries that step's log."""
        steps = {
            check.failure: artifact.step if (artifact := self.task.rubric.artifact(check.label)) else None
            for check in checks
            if check.failure
        }
        last = {step: failure for failure, step in steps.items()}
        return [
            replace(failure, message=f"{failure.message}\n{execution.log_of(step)}".strip())
            if last[step] is failure
            else failure
            for failure, step in steps.items()
        ]

    def _left_out(self) -> Iterator[Finding]:
        for need in self.locked.request.left_out:
            message = f"{need.describe()} is not in the image; `{enable_command(self.task, need)}` adds it"
            yield Finding("tool-left-out", message, severity="note")

    def _keep(self, case: Case, folder: Path, *, everything: bool) -> Path:
        """The answer and the log stay until the case runs again. After a failure, all that the reference wrote does."""
        store, work = self.workspace.store, folder / "task"
        if not everything and not has_links(work / ANSWER):
            for number, child in enumerate([child for child in work.iterdir() if child.name != ANSWER]):
                child.rename(folder / f"discarded-{number}")
        log = work / "reference.log"
        while os.path.lexists(log):  # the reference's own file of that name is evidence too
            log = log.with_name(f"toolkit-{log.name}")
        (folder / "log.txt").rename(log)
        kept = store.outputs / self.task.id / case.name
        with store.lock(str(kept)):
            remove_tree(kept)
            kept.parent.mkdir(parents=True, exist_ok=True)
            return work.rename(kept)


def _varies(names: list[str], runs: int) -> Iterator[Finding]:
    for name in names:
        message = f"{ANSWER}/{name} was not the same in {runs} runs: fix its seed, or check only what does not vary"
        yield Finding("varying-output", message, severity="warning")
