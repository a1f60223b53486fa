"""`list` and `show`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from toolkit.core import progress
from toolkit.core.errors import BadInput
from toolkit.core.findings import Finding
from toolkit.model.catalogue.containers import container_advice
from toolkit.model.catalogue.request import enable_command
from toolkit.model.records import data_tables
from toolkit.model.records.outcome import Failed, TaskResult
from toolkit.model.records.pins import Pins
from toolkit.model.status.audits import AuditFacts, AuditStatus, audit_status, floor_of
from toolkit.model.status.rows import PackageFacts, checks_of, package_facts
from toolkit.model.status.state import State, TaskStatus, task_state
from toolkit.model.status.versions import StepVersion, in_env, lock_notes, step_versions
from toolkit.model.tasks.rubric import Step
from toolkit.operations.each import Show, for_each
from toolkit.operations.selection import Selection, chosen
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class TaskSummary:
    id: str
    benchmark: str | None
    status: TaskStatus
    title: str
    audit: AuditStatus | None  # None if it was never audited
    floor: float | None  # the best total that a shortcut got in a current audit
    pins: Pins | None  # None without a current lock
    not_audited: str | None = field(default=None, kw_only=True)  # why it cannot pass an audit


@dataclass(frozen=True)
class UnreadableTask(TaskSummary):
    error: str


@dataclass(frozen=True)
class StepFacts:
    id: str
    name: str
    tools: list[str]
    alternatives: list[str]
    galaxy_tool: str | None
    resolved_by: str | None
    optional: bool
    reason: str | None  # why it is optional
    omitted: str | None  # why the reference leaves it out
    versions: list[StepVersion]
    in_env: str | None  # put before a command, it gives these versions. None if the image has no others


@dataclass(frozen=True)
class CaseFacts:
    name: str
    data: str
    findings: tuple[Finding, ...]
    status: str | None  # that of its current receipt


@dataclass(frozen=True)
class AssertionFacts:
    case: str
    output: str
    check: str
    line: int | None


@dataclass(frozen=True)
class TaskDetails(TaskSummary, TaskResult):
    steps: list[StepFacts]
    packages: list[PackageFacts]
    notes: list[str]  # on tools that are not simply in the image
    unresolved: list[str]
    left_out: list[str]
    without: dict[str, str]
    stale: list[str]
    not_verified: list[str]
    image: str | None
    digest: str | None
    size: int | None
    cases: list[CaseFacts]
    assertions: list[AssertionFacts]
    metric: str
    outputs: dict[str, dict[str, object]]  # the rule of each answer file, where the metric is `outputs`
    audits: list[AuditFacts]


def list_tasks(workspace: Workspace) -> list[TaskSummary]:
    rows = []
    for task_id in workspace.task_ids():
        try:
            state = task_state(workspace.listed_task(task_id), workspace.catalogue)
            spec, audit = state.task.spec, (audit_status(state.audits), floor_of(state.audits))
            facts = (spec.benchmark, state.status, spec.title, *audit, state.pins)
            rows.append(TaskSummary(task_id, *facts, not_audited=_not_audited(state)))
        except BadInput as error:
            progress.emit(progress.Event("error", str(error)))
            rows.append(UnreadableTask(task_id, None, "unresolved", "", None, None, None, str(error)))
    return rows


def show_tasks(
    workspace: Workspace, selection: Selection, jobs: int = 1, show: Show[TaskDetails] = None
) -> list[TaskDetails | Failed]:
    return for_each(chosen(workspace, selection), partial(_details, workspace), jobs, show)


def _details(workspace: Workspace, task_id: str) -> TaskDetails:
    state = task_state(workspace.task(task_id), workspace.catalogue)
    spec, request, image, rules = state.task.spec, state.request, state.image, state.task.output_rules
    packages = [row for need in (*request.needs, *request.unavailable) for row in package_facts(state, need)]
    statuses = {name: receipt.status for name, receipt in state.receipts.items()}
    return TaskDetails(
        task=task_id,
        id=task_id,
        benchmark=spec.benchmark,
        status=state.status,
        title=spec.title,
        audit=audit_status(state.audits),
        floor=floor_of(state.audits),
        pins=state.pins,
        not_audited=_not_audited(state),
        audits=state.audits,
        metric=spec.scoring.name,
        outputs={file: rule.model_dump(mode="json", exclude_defaults=True) for file, rule in rules.items()},
        steps=[_step(state, step) for step in state.task.rubric.expected_steps],
        packages=packages,
        notes=[*_notes(state), *_empty_tables(workspace, state)],
        unresolved=list(dict.fromkeys(tool.name for tool in request.unknown)),
        left_out=[need.name for need in request.unavailable],
        without=spec.packages.without,
        stale=state.stale,
        not_verified=state.why_not_verified,
        image=image.reference if image else None,
        digest=image.digest if image else None,
        size=image.size if image else None,
        cases=[CaseFacts(case.name, case.data, case.findings, statuses.get(case.name)) for case in state.cases],
        assertions=[
            AssertionFacts(case.name, *check)
            for case in state.cases
            for label, test in case.outputs
            for check in checks_of(label, test)
        ],
    )


def _not_audited(state: State) -> str | None:
    return None if audit_status(state.audits) == "passed" else state.task.spec.not_audited or None


def _empty_tables(workspace: Workspace, state: State) -> list[str]:
    if not (state.task.lock_folder / data_tables.FILE).exists():
        return []
    from toolkit.galaxy.tables.needs import notes_on_tables  # slow to import, and few tasks need it

    return notes_on_tables(workspace, state.task)


def _step(state: State, step: Step) -> StepFacts:
    spec = state.task.spec
    return StepFacts(
        id=step.id,
        name=step.name,
        tools=[tool.name for tool in step.primary_tools],
        alternatives=[tool.name for tool in step.alternatives],
        galaxy_tool=step.galaxy_tool,
        resolved_by=state.resolved_by(step),
        optional=step.id in spec.optional_steps,
        reason=spec.optional_steps.get(step.id),
        omitted=spec.omitted_steps.get(step.id),
        versions=step_versions(state, step),
        in_env=in_env(state.lock, step),
    )


def _notes(state: State) -> Iterator[str]:
    yield from lock_notes(state)
    for need in state.request.unavailable:
        channel, command = need.candidates[0].channel, enable_command(state.task, need)
        yield f"{need.name} is not in the image: it needs {channel}. Run `{command}`."
    advice = {tool.name: container_advice(state.task, tool.name) for tool in state.request.unknown}
    yield from (line for text in filter(None, advice.values()) for line in text.splitlines())
    for tool in (tool for tool in state.request.unknown if not advice[tool.name]):
        near = f"; did you mean {' or '.join(tool.near)}?" if tool.near else ""
        yield f"{tool.name} (step {tool.step}) is unresolved: the catalogue has no package for it{near}"
