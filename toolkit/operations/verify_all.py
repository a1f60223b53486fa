"""`verify-all`: each task is locked, downloaded, verified and audited. A second call does what is left."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from toolkit.auditing.audit import audit_task
from toolkit.batch.runner import Placement, open_runner
from toolkit.batch.work import WorkItem
from toolkit.core import progress
from toolkit.core.errors import EXPECTED, BadInput, Exit, explained
from toolkit.core.files import write_files
from toolkit.core.wording import counted
from toolkit.galaxy.server import SharedGalaxy
from toolkit.host.engine.discovery import engine_of
from toolkit.locking.update import ensure_locked
from toolkit.model.records.result import Result, exit_code
from toolkit.model.status.state import task_state
from toolkit.model.workflows.files import has_only_a_workflow
from toolkit.operations import passes
from toolkit.operations.download import download_task
from toolkit.operations.selection import Selection, chosen, why_no_lock
from toolkit.operations.verify import demand_of, task_states, verify_task
from toolkit.references.runnable import runnable_case
from toolkit.reporting.bug_report import Checked, bug_report
from toolkit.verifying.needs import needs_of
from toolkit.verifying.options import VerifyOptions
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Scope:
    out: Path
    channels: Sequence[str] = ()  # for the tasks that cannot be locked without them
    online: bool = False
    jobs: int | None = None
    only_plan: bool = False


def verify_all(
    workspace: Workspace, ids: Sequence[str], scope: Scope, show: Callable[[list[Checked]], None]
) -> list[Checked]:
    """`show` gets the rows at the end, also after an interrupt. The file is kept up to date all along."""
    rows = {each: _planned(workspace, each, scope) for each in chosen(workspace, Selection(ids), default_all=True)}
    wanted = [each for each, row in rows.items() if not row.lock]
    needs = needs_of(workspace, task_states(workspace, wanted), online=scope.online)
    progress.say(f"{counted(len(wanted), 'task')} to do, {len(rows) - len(wanted)} left out\n{needs}")
    if needs.disk > needs.free:
        progress.warn("that may not fit: name fewer tasks, or set TOOLKIT_CACHE_DIR to a larger disk")
    if scope.only_plan:
        return []
    flags = [*(f"--channel {each}" for each in scope.channels), *["--online"] * scope.online]
    setting = f"{engine_of(workspace).name}; {' '.join(['verify-all', *flags])}"

    def save() -> None:
        with workspace.store.lock(str(scope.out.absolute())):
            write_files({scope.out: bug_report(workspace, list(rows.values()), setting)})

    def one(workspace: Workspace, task_id: str) -> Checked:
        try:
            return _Stages(workspace, rows, task_id, scope, galaxy).run()
        finally:
            save()

    save()
    try:
        with (
            closing(SharedGalaxy(workspace)) as galaxy,
            open_runner(workspace, Placement(scope.jobs), len(wanted)) as runner,
        ):
            items = {each: WorkItem(each, each, one, demand_of(workspace, each)) for each in wanted}
            runner.each(wanted, lambda each: runner.call(items[each]), lambda row: row.exit_code != Exit.OK)
    finally:
        show(list(rows.values()))
    return list(rows.values())


def gravest(rows: Sequence[Checked]) -> Exit:
    """Where no case has passed, and so no audit was reached, nothing is shown."""
    has_shown_nothing = bool(rows) and not any(row.audit for row in rows)
    return max((row.blame for row in rows if row.blame), default=Exit.MACHINE if has_shown_nothing else Exit.OK)


def _planned(workspace: Workspace, task_id: str, scope: Scope) -> Checked:
    if reason := why_no_lock(workspace, task_id, scope.channels):
        cause = workspace.task(task_id).spec.not_locked or f"left out {reason}"
        return Checked(task_id, lock="left out", problems=(cause,))
    return Checked(task_id)


class _Stages:
    """Each stage's word goes into the task's row as it begins and as it ends."""

    def __init__(
        self, workspace: Workspace, rows: dict[str, Checked], task_id: str, scope: Scope, galaxy: SharedGalaxy
    ) -> None:
        self.workspace, self.rows, self.id, self.scope, self.galaxy = workspace, rows, task_id, scope, galaxy
        self.has_passed = False

    def run(self) -> Checked:
        if self._stage("lock", self._lock):
            if self.scope.online:
                self._stage("download", self._download)
            if self._stage("level_2", self._verify) and self.has_passed:
                self._stage("audit", self._audit)
        with suppress(BadInput):
            self._note(status=task_state(self.workspace.task(self.id), self.workspace.catalogue).status)
        return self.rows[self.id]

    def _note(self, *problems: object, blame: Exit = Exit.OK, **words: str) -> None:
        row = self.rows[self.id]
        more = tuple(dict.fromkeys([*row.problems, *map(str, problems)]))
        self.rows[self.id] = replace(row, problems=more, blame=max(row.blame, blame), **words)

    def _stage(self, name: str, work: Callable[[], str]) -> bool:
        self._note(**{name: "interrupted"})  # type: ignore[arg-type]
        try:
            self._note(**{name: work()})  # type: ignore[arg-type]
        except EXPECTED as error:
            failure = explained(error)
            progress.emit(progress.Event("error", str(failure), self.id))
            self._note(failure, blame=failure.exit_code, **{name: "error"})
            return False
        return True

    def _lock(self) -> str:
        workspace, task = self.workspace, self.workspace.task(self.id)
        before = task_state(task, workspace.catalogue)
        ensure_locked(workspace, task, channels=self.scope.channels if before.request.blocking else ())
        return "current" if before.lock else "new"

    def _download(self) -> str:
        done = download_task(self.workspace, self.workspace.task(self.id), None)
        self._note(*(file.problem for file in done.files if file.blame), blame=done.exit_code)
        return f"{sum(file.path is not None for file in done.files)} of {len(done.files)}"

    def _verify(self) -> str:
        workspace, task = self.workspace, self.workspace.task(self.id)
        options = VerifyOptions(2, online=self.scope.online)
        if has_only_a_workflow(task):  # its audit needs the recording
            options = replace(options, reference="galaxy", record=True)
        passed = passes.recall(workspace, self.id, options)
        results = verify_task(workspace, self.id, options=replace(options, passed=passed), galaxy=self.galaxy)
        passes.remember(workspace, self.id, options, results)
        statuses = [each.status for each in results]
        self.has_passed = "passed" in statuses
        if faults := [each for each in results if each.status in ("failed", "error")]:
            known = [f"known: {task.spec.not_verified}"] if task.spec.not_verified else []
            self._note(*map(_told, faults), *known, blame=exit_code(faults))
        elif not self.has_passed:
            self._note(*map(_told, results))
        return ", ".join(f"{statuses.count(each)} {each}" for each in dict.fromkeys(statuses))

    def _audit(self) -> str:
        workspace, task = self.workspace, self.workspace.task(self.id)
        if task.spec.not_audited:
            return "cannot pass"
        case = runnable_case(workspace, ensure_locked(workspace, task), None).case.name
        if (mark := passes.audit_mark(workspace, self.id, case)) and mark.exists():
            return "passed"
        audited = audit_task(workspace, self.id, case=case)
        errors = (each for each in audited.findings if each.severity == "error")
        self._note(*(f"audit of {case} [{each.code}] {each.message}" for each in errors), blame=audited.exit_code)
        if mark := passes.audit_mark(workspace, self.id, case):
            write_files({mark: ""})
        return audited.status


def _told(result: Result) -> str:
    findings = [each for each in result.findings if each.severity == "error"] or result.findings
    return "\n".join([f"{result.case or 'every case'}: {result.status}", *map(str, findings)])
