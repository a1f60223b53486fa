"""The audit of one task: does its score tell work from no work?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from toolkit import __version__
from toolkit.auditing.agents import Agent, authors_agents, reference_agent, require_reference, variant_agents
from toolkit.auditing.alternatives import Alternatives
from toolkit.auditing.findings import OWN_SHORTCUT, AuditFinding, findings_of, trial_of, weak_outputs
from toolkit.auditing.judging import Judged, measure_judge
from toolkit.auditing.proposal import proposal
from toolkit.auditing.shortcuts import Shortcuts, answer_files
from toolkit.auditing.trials import Outcome, Trials, ending_of
from toolkit.auditing.unstated import unstated
from toolkit.building.build import ensure_image
from toolkit.checks.checker import output_name
from toolkit.core.errors import Exit
from toolkit.core.files import remove_tree
from toolkit.evaluating.judging import model_judge
from toolkit.inputs.staging import Staged, stage
from toolkit.locking.update import ensure_locked
from toolkit.model.cases.model import Case
from toolkit.model.records.audit import (
    BARS,
    SHORTCUTS,
    SOLUTIONS,
    Audit,
    Remark,
    Trial,
    WeakOutput,
    audit_binding,
    save_audit,
)
from toolkit.model.records.outcome import TaskResult
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ANSWER, ASSERTIONS, BY_OUTPUT
from toolkit.references.runnable import runnable_case
from toolkit.workspace import Workspace

_SEVERITIES = ("error", "warning", "note")


@dataclass(frozen=True)
class Audited(TaskResult):
    case: str
    status: Literal["passed", "failed"]
    floor: float | None  # the best shortcut's total
    trials: tuple[Trial, ...]
    findings: tuple[AuditFinding, ...]
    weak_outputs: tuple[WeakOutput, ...] = ()
    proposal: str = ""  # YAML for task.yml
    judged: tuple[Judged, ...] = ()  # with a judge model. It is the judge that they measure, and no audit keeps them

    @property
    def exit_code(self) -> Exit:
        return Exit.OK if self.status == "passed" and all(each.is_right for each in self.judged) else Exit.CHECK_FAILED


def audit_task(
    workspace: Workspace,
    task_id: str,
    *,
    case: str | None = None,
    out: Path | None = None,
    judge_model: str | None = None,
) -> Audited:
    """`out` gets a run folder for each agent."""
    task = workspace.task(task_id)
    require_reference(task)
    task.prompt("open")  # without one, it fails before anything is built
    judge = model_judge(workspace, judge_model) if judge_model else None
    locked = ensure_locked(workspace, task)
    runnable = runnable_case(workspace, locked, case)
    reference = reference_agent(workspace.store, locked, runnable.case)
    bound_to = audit_binding(task, runnable.case, locked.lock, ensure_image(workspace, locked).record)
    with workspace.store.scratch() as scratch:
        staged = stage(runnable.case, runnable.path_of, scratch / "inputs")
        trials = Trials(workspace, locked, runnable.case, (out or scratch / "runs").absolute())
        result = _audit(trials, reference, staged)
        if judge and result.floor is not None:
            result = replace(result, judged=measure_judge(trials, judge))
    record = Audit(
        **{name: getattr(result, name) for name in ("task", "case", "status", "floor", "trials", "weak_outputs")},
        bound_to=bound_to,
        remarks=tuple(Remark(severity=each.severity, code=each.code, message=each.message) for each in result.findings),
        date=f"{datetime.now(UTC):%Y-%m-%d}",
        toolkit=__version__,
    )
    save_audit(task, record)
    return result


def _audit(trials: Trials, reference: Agent, staged: Staged) -> Audited:
    task, case = trials.locked.task, trials.case
    folder, record = trials.run(reference)
    if ending := ending_of(record, folder):
        return _without_a_reference(task, case, ending)
    outcomes, outputs = [trials.score(reference, folder, record)], answer_files(folder / ANSWER)
    outcomes += map(trials.attempt, [*variant_agents(task, reference), *authors_agents(task, SOLUTIONS, "solution")])
    alternatives = Alternatives(trials.locked, trials.workspace.catalogue)
    seconds = 120 + 3 * int(record.seconds)  # for what the reference does on other data, or with another tool
    outcomes += _drop_ins(trials, alternatives, replace(reference, seconds=seconds), outcomes)
    shortcuts = Shortcuts(task, staged, reference, outputs, seconds)
    usual = shortcuts.agents()
    lazy = [*(each for each in usual.values() if isinstance(each, Agent)), *authors_agents(task, SHORTCUTS, "shortcut")]
    outcomes += map(trials.attempt, lazy)
    unmade = {name: reason for name, reason in usual.items() if isinstance(reason, str)}
    weak = weak_outputs(outcomes)
    findings = [
        *(finding for outcome in outcomes for finding in findings_of(outcome)),
        *alternatives.findings(outcomes),
        *unstated(task, case, staged.described, shortcuts.words),
        *_gaps(unmade, shortcuts.malformed, weak),
    ]
    has_failed = any(finding.severity == "error" for finding in findings)
    doubtful = _doubtful(task, case, outcomes, weak, has_failed=has_failed)
    return Audited(
        task.id,
        case.name,
        "failed" if has_failed else "passed",
        round(max(each.score.total or 0 for each in outcomes if each.agent.kind == "shortcut"), 4),
        (*map(trial_of, outcomes), *(Trial(agent=name, kind="shortcut", verdict="not run") for name in unmade)),
        tuple(sorted(findings, key=lambda finding: _SEVERITIES.index(finding.severity))),
        weak,
        proposal(
            {name: path for name, path in outputs.items() if name in doubtful}, _single_files(staged), task.output_rules
        ),
    )


def _single_files(staged: Staged) -> dict[str, Path]:
    """The inputs that are one file, by label."""
    places = {label: place for label, place in staged.described.items() if isinstance(place, str)}
    return {label: staged.contents[place] for label, place in places.items() if place in staged.contents}


def _without_a_reference(task: Task, case: Case, ending: Sequence[str]) -> Audited:
    finding = AuditFinding(
        severity="error",
        code="reference-failed",
        message="the reference failed, so there is no right answer to hold the other agents against",
        details=tuple(ending),
        remedy=f"mend it until `toolkit verify {task.id}` passes",
    )
    trial = Trial(agent="reference", kind="reference", verdict="failed")
    return Audited(task.id, case.name, "failed", None, (trial,), (finding,))


def _drop_ins(trials: Trials, alternatives: Alternatives, reference: Agent, known: Sequence[Outcome]) -> list[Outcome]:
    """Only those that prove an alternative. The others were guesses, and say nothing of the task."""
    kept: list[Outcome] = []
    tried: list[Agent] = []
    for step, tool in alternatives.unproven(known):
        if (agent := alternatives.drop_in(reference, step, tool)) and agent not in tried:
            tried.append(agent)
            outcome = trials.attempt(agent)
            if alternatives.unproven([*known, *kept, outcome]) != alternatives.unproven([*known, *kept]):
                kept.append(outcome)
            else:
                remove_tree(outcome.folder)
    return kept


def _gaps(unmade: Mapping[str, str], malformed: Sequence[str], weak: Sequence[WeakOutput]) -> Iterator[AuditFinding]:
    for name, reason in unmade.items():
        message = f"{name} could not be made: {reason}"
        yield AuditFinding(severity="warning", code="not-run", message=message, remedy=OWN_SHORTCUT)
    if malformed:
        message = f"the format of {', '.join(malformed[:5])} could not be imitated, so the shortcuts had noise for it"
        yield AuditFinding(severity="warning", code="unknown-format", message=message, remedy=OWN_SHORTCUT)
    for each in weak:
        message = f"{each.file} is weakly checked: {each.agent} earns {each.score:.2f} on it"
        yield AuditFinding(severity="warning", code="weak-output", message=message)


def _doubtful(
    task: Task, case: Case, outcomes: Sequence[Outcome], weak: Sequence[WeakOutput], *, has_failed: bool
) -> set[str]:
    """The outputs to propose a rule for. A block replaces the task's assertions, so it then needs all outputs."""
    honest = (each for each in outcomes if each.agent.kind != "shortcut" and each.record.status == "completed")
    files = {file for outcome in honest for file, score in outcome.by_file.items() if score < BARS["solution"]}
    files |= {each.file for each in weak}
    name = task.spec.scoring.name
    if name == BY_OUTPUT or not (files or (has_failed and name == ASSERTIONS)):
        return files
    checked = {output_name(task.rubric, label) for label, _ in case.outputs}
    return checked | {artifact.file for artifact in task.rubric.expected_artifacts}
