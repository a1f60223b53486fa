"""What the page says of each task. Read from the workspace's files alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from toolkit.checks.checker import output_name
from toolkit.core.errors import EXPECTED, BadInput, ToolkitError, explained
from toolkit.model.cases.load import faults_of
from toolkit.model.cases.model import Case
from toolkit.model.records.pins import Pins
from toolkit.model.records.receipt import Receipt
from toolkit.model.status.audits import AuditFacts, AuditStatus, audit_status, floor_of
from toolkit.model.status.rows import checks_of, package_facts
from toolkit.model.status.state import FULL, State, TaskStatus, task_state
from toolkit.model.status.versions import lock_notes
from toolkit.reporting.graph import Graph, draw
from toolkit.reporting.steps import StepRow, step_rows
from toolkit.verifying.agreement import steps_against_each_other
from toolkit.workspace import Workspace

UNKNOWN = "unknown"


@dataclass(frozen=True)
class PackageRow:
    name: str
    source: str
    role: str
    wanted: str | None
    locked: str | None
    differs: bool  # from the workflow's pin
    is_unavailable: bool  # its channel is not enabled
    reason: str


@dataclass(frozen=True)
class CheckRow:
    output: str
    check: str
    is_added: bool


@dataclass(frozen=True)
class WeakCheck:
    output: str
    accepts: list[str]  # the wrong outputs
    is_mended: bool  # only upstream's checks accept them; the added ones do not


@dataclass(frozen=True)
class CaseRow:
    case: Case
    receipt: Receipt | None
    checks: list[CheckRow]
    weak: list[WeakCheck]


@dataclass(frozen=True)
class TaskEntry:
    """One that could not be read has an `error` and no `state`."""

    id: str
    status: TaskStatus | Literal["unreadable"]
    title: str = ""
    benchmark: str = "other"
    domain: str = UNKNOWN
    difficulty: str = UNKNOWN
    state: State | None = None
    error: ToolkitError | None = None
    steps: list[StepRow] = field(default_factory=list)
    graph: Graph | None = None
    graph_faults: list[str] = field(default_factory=list)
    packages: list[PackageRow] = field(default_factory=list)
    pins: Pins | None = None
    notes: list[str] = field(default_factory=list)  # on the packages
    cases: list[CaseRow] = field(default_factory=list)
    audits: list[AuditFacts] = field(default_factory=list)

    @property
    def audit(self) -> AuditStatus | None:
        return audit_status(self.audits)

    @property
    def floor(self) -> float | None:
        return floor_of(self.audits)

    @property
    def has_controls(self) -> bool:
        return any(case.receipt and case.receipt.controls for case in self.cases)

    @property
    def checks(self) -> int | None:
        return sum(len(case.checks) for case in self.cases) if self.state else None

    @property
    def weak(self) -> int | None:
        """The outputs that pass a control, or on which a shortcut earned much. None where neither was tried."""
        if self.state is None or (not self.has_controls and self.floor is None):
            return None
        rubric = self.state.task.rubric
        files = {output_name(rubric, each.output) for case in self.cases for each in case.weak if not each.is_mended}
        return len(files | {each.file for audit in self.audits for each in audit.weak_outputs})

    @property
    def size(self) -> int | None:
        return self.state.image.size if self.state and self.state.image else None

    @property
    def obstacle(self) -> str:
        """What the status alone does not tell, in two or three words."""
        if self.state is None or self.status in ("unresolved", *FULL):
            return ""
        if blocking := self.state.request.blocking:
            return f"needs {blocking[0].candidates[0].channel}"
        if self.state.stored_lock and self.state.stale:
            return "stale lock"
        if any(receipt.status == "failed" for receipt in self.state.receipts.values()):
            return "a case fails"
        if self.state.lock and not self.state.has_reference:
            return "no reference"
        if any(receipt.passes_an_empty_answer for receipt in self.state.receipts.values()):
            return "empty answer passes"
        has_error = any(receipt.status == "error" for receipt in self.state.receipts.values())
        return "a case in error" if has_error or any(map(faults_of, self.state.cases)) else ""

    @property
    def words(self) -> str:
        """What a search finds it by."""
        tools = [*(tool for step in self.steps for tool in step.tools), *(each.name for each in self.packages)]
        audit = [f"audit-{self.audit}"] if self.audit else []
        return " ".join(dict.fromkeys([self.id, self.title, self.domain, self.obstacle, *audit, *tools])).lower()


def as_expected(error: Exception) -> ToolkitError:
    """Whatever one task or run raises, the others still belong on the page."""
    if isinstance(error, EXPECTED):
        return explained(error)
    return BadInput(f"its files could not be read: {type(error).__name__}: {error}", remedy="restore or correct them")


def read_entries(workspace: Workspace) -> list[TaskEntry]:
    return [read_entry(workspace, task_id) for task_id in workspace.task_ids()]


def read_entry(workspace: Workspace, task_id: str) -> TaskEntry:
    catalogue = workspace.catalogue  # a fault in this is no one task's
    try:
        return _entry(task_state(workspace.listed_task(task_id), catalogue))
    except Exception as error:
        return TaskEntry(task_id, "unreadable", error=as_expected(error))


def _entry(state: State) -> TaskEntry:
    task, steps, notes = state.task, step_rows(state), list(lock_notes(state))
    return TaskEntry(
        task.id,
        state.status,
        task.spec.title,
        task.spec.benchmark or "other",
        _word(task.rubric.metadata.get("domain")),
        _word(task.rubric.metadata.get("difficulty")).lower(),
        state,
        steps=steps,
        graph=draw(steps),
        graph_faults=[finding.message for finding in steps_against_each_other(task)],
        packages=list(_packages(state, notes)),
        pins=state.pins,
        notes=notes,
        cases=[_case(case, state.receipts.get(case.name)) for case in state.cases],
        audits=state.audits,
    )


def _word(value: object) -> str:
    """A rubric's metadata may hold anything."""
    text = " ".join(value.split()) if isinstance(value, str) else ""
    return text or UNKNOWN


def _packages(state: State, notes: list[str]) -> Iterator[PackageRow]:
    reasons = {
        state.catalogue.name_of(name): choice.reason
        for name, choice in state.task.spec.tools.items()
        if not any(choice.reason in note for note in notes)  # as that of a missed pin is
    }
    for need in (*state.request.needs, *state.request.unavailable):
        rows = package_facts(state, need)
        for facts in rows:
            yield PackageRow(
                facts.name,
                facts.channel or facts.source,
                need.role,
                facts.wanted,
                facts.locked,
                facts.differs,
                need in state.request.unavailable,
                reasons.get(need.name, "") if facts is rows[-1] else "",
            )


def _case(case: Case, receipt: Receipt | None) -> CaseRow:
    checks = [
        CheckRow(output, check, test.is_added)
        for label, test in case.outputs
        for output, check, _ in checks_of(label, test)
    ]
    accepted: dict[tuple[str, bool], list[str]] = {}
    controls = receipt.controls if receipt else ()
    for control in controls:
        if control.accepted or control.accepted_by_upstream:
            accepted.setdefault((control.output, not control.accepted), []).append(control.control)
    weak = [WeakCheck(output, wrong, is_mended) for (output, is_mended), wrong in accepted.items()]
    return CaseRow(case, receipt, checks, sorted(weak, key=lambda each: each.is_mended))
