"""Level 2 for one task: find each case's files, run the reference in the image, check, and write the receipt."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from toolkit import __version__
from toolkit.building.build import Image, ensure_image
from toolkit.checks.checker import CANNOT_EVALUATE, Check, Checker
from toolkit.checks.controls import run_controls
from toolkit.core import progress
from toolkit.core.errors import EXPECTED, Exit, ToolkitError, Unavailable, explained
from toolkit.core.files import remove_tree
from toolkit.core.findings import Finding
from toolkit.core.wording import counted
from toolkit.galaxy.server import SharedGalaxy
from toolkit.inputs.databases import database_mounts
from toolkit.inputs.locate import Locator, advice_on, ways_to_get
from toolkit.inputs.staging import Staged, stage
from toolkit.inputs.upstream import fetch_tests, is_pending, not_downloaded
from toolkit.model.cases.load import UPSTREAM, faults_of, load_cases, select
from toolkit.model.cases.model import Case, File
from toolkit.model.catalogue.request import enable_command
from toolkit.model.locks.lock import Locked
from toolkit.model.records.pins import count_pins
from toolkit.model.records.receipt import (
    Binding,
    Receipt,
    as_run,
    binding,
    readable_receipt,
    save_receipt,
    steps_checksum,
)
from toolkit.model.records.result import Control, Result, Status, passes_an_empty_answer
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ANSWER
from toolkit.references.kinds import Reference, kind_for, open_reference
from toolkit.references.preparing import find_or_prepare
from toolkit.references.record_run import record_run
from toolkit.sandbox.answer import behind_links, checksums, has_links
from toolkit.sandbox.linked_inputs import copy_linked_inputs
from toolkit.sandbox.script import Execution
from toolkit.verifying.options import VerifyOptions
from toolkit.verifying.provenance import Provenance, Standing
from toolkit.workspace import Workspace


def verify_level2(workspace: Workspace, task: Task, options: VerifyOptions, galaxy: SharedGalaxy) -> Iterator[Result]:
    known = load_cases(task)
    if options.online and options.case in (None, UPSTREAM) and is_pending(task, known):
        fetch_tests(workspace, task)
        known = load_cases(task)
    pending = is_pending(task, known) and options.case in (None, UPSTREAM)
    cases = [] if pending and options.case else select(task, known, options.case)
    if cases:
        kind = kind_for(task, options.reference)
        reference, locked = open_reference(workspace, task, kind, galaxy, options.wrappers, online=options.online)
        provenance = Provenance(workspace, task, known, online=options.online)
        verifier = _Verifier(workspace, locked, reference, provenance, options)
        yield from (replace(verifier.verify(case), pins=verifier.pins) for case in cases)
    if pending:
        yield not_downloaded(task, 2)
    elif not cases:
        finding = Finding("no-cases", "the task has no case, so nothing can verify it: add one", task.cases_file)
        yield Result(task.id, 2, None, None, "error", (finding,))


def _result(task: Task, case: Case, status: Status, *findings: Finding) -> Result:
    return Result(task.id, 2, case.name, case.data, status, findings)


@dataclass
class _Runs:
    """What the runs of one case gave. They end at the first that fails."""

    execution: Execution  # this, the failures and the outputs are those of the last
    failures: list[Finding]
    outputs: dict[str, str]
    count: int
    varying: list[str]


class _Verifier:
    def __init__(
        self, workspace: Workspace, locked: Locked, reference: Reference, provenance: Provenance, options: VerifyOptions
    ) -> None:
        self.workspace, self.reference, self.options = workspace, reference, options
        self.locked, self.task, self.provenance = locked, locked.task, provenance
        self.locator = Locator(self.workspace, online=self.options.online)
        self.pins = count_pins(locked.task, locked.request, locked.lock)

    @cached_property
    def image(self) -> Image:
        return ensure_image(self.workspace, self.locked)

    def verify(self, case: Case) -> Result:
        task = self.task
        written, case = case, as_run(task, case, self.reference.kind)
        if faults := faults_of(case):  # this error and the next show in the files, so they need no receipt
            return _result(task, case, "error", *faults)
        if not case.checks:
            message = "the case checks nothing, so a pass would mean nothing: add `asserts` to its outputs"
            if written.checks:
                message = (
                    "the case checks only outputs in `beyond_workflow`, which no workflow makes: add a reference.sh"
                )
            return _result(task, case, "error", Finding("too-few-assertions", message, case.file, case.line))
        if case.name in self.options.passed and (result := self._passed_before(case)):
            return result
        if obstacle := self.reference.obstacle(case):
            return _result(task, case, "not-run", obstacle)
        located = self._locate(case)
        if isinstance(located, Result):
            return self._noted(case, located)
        if lacking := self._lacking_database(case):
            return self._noted(case, lacking)
        image = self.image
        with self.workspace.store.scratch() as scratch:
            try:
                result = self._verify(case, image, located, scratch)
            except EXPECTED as error:
                failure = explained(error)
                result = replace(_result(task, case, "error", Finding("error", str(failure))), blame=failure.exit_code)
        return self._noted(case, result)

    def _passed_before(self, case: Case) -> Result | None:
        """None if a run would now tell more of whose the case is, or of the pins."""
        receipt = readable_receipt(self.task, case.name)
        if receipt is None or receipt.bound_to is None or receipt.pins not in (None, self.pins):
            return None
        standing = self.provenance.standing(case, receipt.upstream, {})
        if (standing.case.data, standing.proof) != (receipt.data, receipt.upstream):
            return None
        note = Finding("passed-before", "nothing has changed since it passed; --again runs it", severity="note")
        result = _result(self.task, standing.case, "passed", note)
        return replace(result, checks=receipt.checks, digest=receipt.bound_to.digest, controls=receipt.controls)

    def _noted(self, case: Case, result: Result) -> Result:
        """An error that is the task's takes the place of the case's receipt. One of the machine leaves that alone."""
        if result.status == "error" and result.blame != Exit.MACHINE:
            errors = [finding for finding in result.findings if finding.severity == "error"]
            save_receipt(self.task, self._bare_receipt(case, "error", errors))
        return result

    def _locate(self, case: Case) -> dict[File, Path] | Result:
        """Each file's place, or the result of a case that cannot run."""
        located, absent = {}, dict[File, Finding]()
        for file in case.files:
            if file.prepared and absent:
                continue
            if file.prepared:
                _ = self.image  # a build that fails is no fault of the file
            try:
                located[file] = find_or_prepare(self.locator, self.locked, case, file)
            except Unavailable as error:
                ways = advice_on(self.task.id, file, has_online_flag=True)
                absent[file] = Finding("input-unavailable", f"{error}\n{ways}", case.file, file.line, "note")
            except ToolkitError as error:
                finding = Finding("bad-input-file", str(error), case.file, file.line)
                return replace(_result(self.task, case, "error", finding), blame=error.exit_code)
        if not absent:
            return located
        lacking = f"its data is not here (`--case {case.name}` lists {counted(len(absent), 'file')})"
        brief = ": ".join(filter(None, [lacking, ways_to_get(self.task.id, absent, has_online_flag=True)]))
        return replace(_result(self.task, case, "not-run", *absent.values()), brief=brief)

    def _lacking_database(self, case: Case) -> Result | None:
        task = self.task
        try:
            database_mounts(self.locator, task)
        except Unavailable as error:
            finding = replace(Finding.from_error("database-unavailable", error, task.spec_file), severity="note")
            return replace(_result(task, case, "not-run", finding), brief=f"{error.headline}: {error.remedy}")
        except ToolkitError as error:
            finding = Finding.from_error("bad-database", error, task.spec_file)
            return replace(_result(task, case, "error", finding), blame=error.exit_code)
        return None

    def _verify(self, case: Case, image: Image, located: dict[File, Path], scratch: Path) -> Result:
        bound_to = binding(self.task, case, self.locked.lock, image.record, self.reference.kind)
        standing = self._standing(case, bound_to, located)
        staged = stage(case, located.__getitem__, scratch / "inputs")
        checker, folder = Checker(case, self.task.rubric, located.__getitem__), scratch / "run"
        runs = self._run(checker, image, staged, folder)
        failures = runs.failures
        controls, weak = ([], []) if failures else run_controls(checker, folder / "task", staged.contents, scratch)
        if not failures and passes_an_empty_answer(controls):
            message = "the checks pass an empty answer, so the task is not verified: add one that needs some content"
            weak.append(Finding("passes-empty", message, case.file, case.line, "warning"))
        is_unjudged = bool(failures) and all(failure.code == CANNOT_EVALUATE for failure in failures)
        if not is_unjudged:
            save_receipt(self.task, self._receipt(standing, bound_to, staged, runs, controls))
        recorded: list[Finding] = []
        if self.options.record and not failures and (facts := self.reference.facts(case)):
            recorded += record_run(self.workspace, self.locked, facts, checker, image.id, staged, folder)
        findings = (*failures, *self._warnings(case, runs, weak), *standing.findings, *recorded)
        status: Status = "failed" if any(map(self.options.is_fault, findings)) else "passed"
        has_errors = any(each.severity == "error" for each in (*failures, *recorded))
        return replace(
            _result(self.task, standing.case, "error" if is_unjudged else status, *findings),
            checks=case.checks,
            seconds=round(runs.execution.seconds, 2),
            digest=image.record.digest,
            outputs=self._keep(case, folder, everything=has_errors),
            controls=tuple(controls),
        )

    def _standing(self, case: Case, bound_to: Binding, located: dict[File, Path]) -> Standing:
        old = readable_receipt(self.task, case.name)
        is_same_case = old and old.bound_to and old.bound_to.case == bound_to.case
        return self.provenance.standing(case, old.upstream if old and is_same_case else None, located)

    def _run(self, checker: Checker, image: Image, staged: Staged, folder: Path) -> _Runs:
        case, work = checker.case, folder / "task"
        finished: list[dict[str, str]] = []
        for number in range(1, self.options.repeat + 1):
            progress.say(f"running the case {case.name}" + (f" (run {number})" if number > 1 else ""), self.task.id)
            remove_tree(folder)
            folder.mkdir()
            execution = self.reference.run(case, image.id, staged, folder)
            copy_linked_inputs(work, staged)
            outputs = checksums(work / ANSWER)
            if self.options.repeat > 1 and not execution.failure:
                finished.append(outputs | behind_links(work))
            failures = [execution.failure] if execution.failure else self._failures(checker.check(work), execution)
            failures += execution.undone
            if failures:
                break
        varying = sorted({name for run in finished for name, _ in run.items() ^ finished[0].items()})
        return _Runs(execution, failures, outputs, number, varying)

    def _bare_receipt(
        self, case: Case, status: Literal["passed", "failed", "error"], failures: list[Finding]
    ) -> Receipt:
        """A receipt is committed, so it does not say where the workspace is."""
        return Receipt(
            task=self.task.id,
            case=case.name,
            data=case.data,
            status=status,
            engine=self.reference.kind,
            checks=case.checks,
            failures=tuple(each.message.partition("\n")[0].replace(f"{self.task.root}/", "") for each in failures),
            inputs={},
            outputs={},
            pins=self.pins,
            date=f"{datetime.now(UTC):%Y-%m-%d}",
            toolkit=__version__,
        )

    def _receipt(
        self, standing: Standing, bound_to: Binding, staged: Staged, runs: _Runs, controls: list[Control]
    ) -> Receipt:
        facts = self.reference.facts(standing.case)
        of_the_run = {
            "upstream": standing.proof,
            "bound_to": bound_to,
            "steps": steps_checksum(self.task) if self.reference.kind == "script" else None,
            "inputs": staged.checksums,
            "outputs": runs.outputs,
            "left_out": tuple(need.name for need in self.locked.request.left_out),
            "controls": tuple(controls),
            "runs": runs.count,
            "varying": tuple(runs.varying),
            "galaxy": facts.galaxy if facts else None,
            "substitutions": facts.substitutions if facts else (),
        }
        bare = self._bare_receipt(standing.case, "failed" if runs.failures else "passed", runs.failures)
        return bare.model_copy(update=of_the_run)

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

    def _warnings(self, case: Case, runs: _Runs, weak: list[Finding]) -> Iterator[Finding]:
        yield from (each for each in runs.execution.warnings if self.options.record or each.code != "recorded-output")
        yield from (replace(finding, severity="warning") for finding in case.findings)
        yield from weak
        for name in runs.varying:
            message = f"{ANSWER}/{name} was not the same in {runs.count} runs"
            yield Finding(
                "varying-output", f"{message}: fix its seed, or check only what does not vary", severity="warning"
            )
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
