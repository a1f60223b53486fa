"""Scoring one run, or one folder of answers."""

import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from toolkit.core.errors import BadInput, Place, Unavailable, explained
from toolkit.model.cases.load import load_cases, select
from toolkit.model.cases.model import Case
from toolkit.model.records.run import TRACE, RunRecord
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ANSWER, ASSERTIONS, BY_OUTPUT, RULES
from toolkit.scoring.answers import inspect_answer
from toolkit.scoring.correctness import Correctness, correctness
from toolkit.scoring.metric import MalformedAnswer, MetricResult, load_metric
from toolkit.scoring.outdated import Present
from toolkit.scoring.outputs import OutputScore
from toolkit.scoring.runs import as_damage, record_of, run_folder_of, was_killed
from toolkit.scoring.steps.evidence import StepEvidence
from toolkit.scoring.steps.score import CALLS, Shown, Steps, score_steps
from toolkit.scoring.targets import TargetMaker, Targets, target_files
from toolkit.scoring.validity import ModelJudge, validity
from toolkit.workspace import Workspace

PARTS = ("acc", "step_score", "validity")
# Why a run has no score, and counts in no mean.
Exclusion = Literal["interrupted", "unfinished", "sandbox-failure", "damaged", "repeated", "outdated", "error"]

_NOT_THE_AGENTS: dict[Exclusion, str] = {
    "interrupted": "it was stopped before the agent had ended; `--include interrupted` scores it as it is",
    "unfinished": f"it is still running, or the toolkit was killed; what the agent wrote is in work/{ANSWER}",
    "sandbox-failure": "the sandbox failed",
}
_BY_CALLS = 1  # the first version of the rules, under which a step was shown by its call alone


@dataclass(frozen=True)
class ScoreOptions:
    case: str | None = None
    reference: Path | None = None
    inputs: Path | None = None
    trace: Path | None = None
    judge: str | ModelJudge | None = None  # text is a command
    offline: bool = False  # no package is fetched
    make_target: TargetMaker | None = None  # without one, a target must be given, published or in the store
    include: tuple[str, ...] = ()  # `interrupted` or `outdated`: such runs are scored like any other


@dataclass(frozen=True)
class Score:
    """A part that was not assessed is None. `explanations` says why, and explains each part below 1."""

    task: str
    metric: str
    folder: str
    case: str | None = None
    acc: float | None = None
    step_score: float | None = None
    validity: float | None = None
    assessed: tuple[str, ...] = ()
    total: float | None = None
    counts: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    explanations: Mapping[str, str] = field(default_factory=dict)
    agent: str | None = None
    prompt: str | None = None
    replicate: int | None = None
    digest: str | None = None
    run_status: str | None = None
    excluded: Exclusion | None = None
    excluded_because: str | None = None
    assertion_score: float | None = None  # the share of upstream's assertions that hold
    rules: int = RULES
    trace_shows: Shown | None = None
    outputs: tuple[OutputScore, ...] = ()
    steps: tuple[StepEvidence, ...] = ()

    def excluding(self, kind: Exclusion, reason: str) -> "Score":
        reason = shown("; ".join(line.strip() for line in reason.splitlines()))
        explanations = dict.fromkeys(PARTS, f"not assessed: {reason}")
        return replace(self, excluded=kind, excluded_because=reason, explanations=explanations)

    @property
    def has_no_target(self) -> bool:
        return self.acc is None and not self.excluded

    @property
    def in_means(self) -> float | None:
        """An agent must not be able to drop a bad run from its mean by declaring a method that has no target."""
        return 0.0 if self.has_no_target else self.total

    def as_json(self) -> dict[str, object]:
        return asdict(self)


def blank_score(task: Task, folder: Path, record: RunRecord | None) -> Score:
    """What is known before anything is assessed."""
    score = Score(task.id, task.spec.scoring.name, os.path.abspath(folder))
    if record is None or record.task != task.id:
        return score
    facts = record.model_dump(include={"case", "agent", "prompt", "replicate", "digest"})
    return replace(score, run_status=record.status, **facts)


def score_folder(
    workspace: Workspace, task: Task, folder: Path, options: ScoreOptions, present: Present | None = None
) -> Score:
    """`folder` is a run folder, a folder that holds final_answer, or the answer itself."""
    folder, run_folder, record = Path(os.path.abspath(folder)), run_folder_of(folder), record_of(folder)
    answer = run_folder / ANSWER if record or os.path.lexists(run_folder / ANSWER) else folder
    score = blank_score(task, folder, record)
    if score.metric not in (ASSERTIONS, BY_OUTPUT):
        load_metric(score.metric)  # a fault in the task must not hide behind a missing answer
    if record and record.task != task.id:
        cause = f"is a run of {record.task}, not of {task.id}"
        raise BadInput(cause, subject=Place(run_folder), remedy="name that task, or another folder")
    if record and (exclusion := _exclusion(record, options, present or Present(workspace, task))):
        return score.excluding(*exclusion)
    if not record and folder.name != ANSWER and was_killed(folder):
        return score.excluding("unfinished", _NOT_THE_AGENTS["unfinished"])
    with workspace.store.scratch() as scratch:
        case = _case(workspace, task, record, options, scratch)
        targets = Targets(
            workspace,
            task,
            case,
            scratch,
            options.reference,
            options.inputs,
            make=options.make_target,
            offline=options.offline,
        )
        refusal = _refusal(answer)
        right = correctness(task, answer, targets, refusal)
    trace = options.trace or (run_folder / TRACE if record and record.traced else None)
    steps = _steps(workspace, task, case, trace, right, is_the_runs=not options.trace)
    right = right.without(steps.underived)
    score = replace(
        score,
        case=case.name if case else score.case,
        rules=_BY_CALLS if steps.shows == CALLS else RULES,
        trace_shows=steps.shows,
        outputs=tuple(replace(each, explanation=shown(each.explanation)) for each in right.outputs),
        steps=steps.evidence,
    )
    parts = {
        "acc": right.acc,
        "step_score": steps.result,
        "validity": validity(task, record, answer, options.judge, refusal),
    }
    return _with_assertions(_with_parts(score, parts, task.rubric.weights), right.assertions)


def _with_assertions(score: Score, share: MetricResult | str) -> Score:
    """They stand beside the parts, and weigh nothing in the total."""
    if isinstance(share, str):
        return replace(score, explanations={**score.explanations, "assertion_score": shown(f"not assessed: {share}")})
    return replace(score, assertion_score=share.score)


def _exclusion(record: RunRecord, options: ScoreOptions, present: Present) -> tuple[Exclusion, str] | None:
    """A run that failed, or reached a limit, is the agent's own result."""
    for status, reason in _NOT_THE_AGENTS.items():
        if record.status == status and status not in options.include:
            return status, (status == "sandbox-failure" and record.detail) or reason
    if "outdated" in options.include:
        return None
    case = None if options.inputs else options.case or record.case
    changes = present.changes(record, case, needs_case=not options.reference)
    return ("outdated", f"{'; '.join(changes)}; `--include outdated` scores it all the same") if changes else None


def _refusal(answer: Path) -> str | None:
    try:
        inspect_answer(answer)
    except MalformedAnswer as error:
        return str(error)
    return None


def _with_parts(score: Score, parts: Mapping[str, MetricResult | str], weights: Mapping[str, float]) -> Score:
    """A part that is text was not assessed, for that reason."""
    assessed = {name: part for name, part in parts.items() if isinstance(part, MetricResult)}
    values: dict[str, Any] = {name: part.score for name, part in assessed.items()}
    reasons = {name: f"not assessed: {part}" for name, part in parts.items()}
    reasons |= {name: part.explanation for name, part in assessed.items()}
    weight = sum(weights[name] for name in assessed)
    total = sum(weights[name] * value for name, value in values.items())
    return replace(
        score,
        **values,
        assessed=tuple(assessed),
        total=round(total / weight, 12) if weight and "acc" in assessed else None,
        counts={name: dict(part.counts) for name, part in assessed.items() if part.counts},
        explanations={name: shown(text) for name, text in reasons.items() if text},
    )


def shown(text: str) -> str:
    """An explanation quotes the answer, which must not be able to drive the terminal."""
    return "".join(each if each.isprintable() or each == "\n" else ascii(each)[1:-1] for each in text)


def _case(
    workspace: Workspace, task: Task, record: RunRecord | None, options: ScoreOptions, scratch: Path
) -> Case | None:
    """The one named, else the first that can run here or has a target that needs no run."""
    name, known = options.case or (record.case if record else None), load_cases(task)
    if options.reference and not options.case and not any(name in (None, case.name) for case in known):
        return None
    cases = select(task, known, name)
    if name:
        return cases[0]
    reasons = []
    for case in cases:
        try:
            for file in target_files(task, case).values() or [*case.inputs, *case.expected]:
                Targets(workspace, task, case, scratch, None, None, offline=options.offline).locate(file)
        except Unavailable as error:
            reasons.append(f"{case.name}: {error}")
        else:
            return case
    if options.reference:
        return None
    raise Unavailable(
        f"no case of {task.id} can be scored here", *reasons, remedy="get the files of one, or name one with --case"
    )


def _steps(
    workspace: Workspace, task: Task, case: Case | None, trace: Path | None, right: Correctness, *, is_the_runs: bool
) -> Steps:
    if trace is None:
        return Steps("there is no trace")
    try:
        return score_steps(task, workspace.catalogue, trace, right.by_file, case)
    except (BadInput, OSError) as error:
        if is_the_runs and (place := explained(error).place) and Path(place.file) == trace:
            raise as_damage(error).advising("restore it, or give another with --trace") from None
        raise
