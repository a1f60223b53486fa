"""Scoring one run, or one folder of answers."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from toolkit.checks.checker import Checker
from toolkit.core import limited
from toolkit.core.errors import EXPECTED, BadInput, MachineError, Place, ToolkitError, Unavailable, explained
from toolkit.model.cases.load import load_cases, select
from toolkit.model.cases.model import Case
from toolkit.model.cases.reader import DUPLICATE_KEY
from toolkit.model.catalogue.catalogue import Catalogue
from toolkit.model.records.run import RECORD, TRACE, RunRecord, load_run
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ANSWER
from toolkit.scoring.answers import inspect_answer
from toolkit.scoring.judge import ask_judge
from toolkit.scoring.metric import ASSERTIONS, MalformedAnswer, MetricInput, MetricResult, load_metric, run_metric
from toolkit.scoring.outdated import Present
from toolkit.scoring.steps.completion import Completion, completion
from toolkit.scoring.steps.trace import read_trace
from toolkit.scoring.targets import TargetMaker, Targets, target_files
from toolkit.workspace import Workspace

PARTS = ("acc", "step_score", "validity")
# Why a run has no score, and counts in no mean.
Exclusion = Literal["interrupted", "unfinished", "sandbox-failure", "damaged", "repeated", "outdated", "error"]

_NOT_THE_AGENTS: dict[Exclusion, str] = {
    "interrupted": "it was stopped before the agent had ended; `--include interrupted` scores it as it is",
    "unfinished": f"it is still running, or the toolkit was killed; what the agent wrote is in work/{ANSWER}",
    "sandbox-failure": "the sandbox failed",
}
_BEFORE_THE_RECORD = {"work", "stdout.log", "stderr.log", TRACE}
# The processor time for reading a trace: so much, and more for each megabyte.
TRACE_SECONDS, _TRACE_SECONDS_PER_MB, _MOST_TRACE_SECONDS = 10.0, 5, 900


class DamagedRun(BadInput):
    """The run's own record or trace cannot be read."""


@dataclass(frozen=True)
class ScoreOptions:
    case: str | None = None
    reference: Path | None = None
    inputs: Path | None = None
    trace: Path | None = None
    judge: str | None = None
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

    def excluding(self, kind: Exclusion, reason: str) -> "Score":
        reason = shown("; ".join(line.strip() for line in reason.splitlines()))
        explanations = dict.fromkeys(PARTS, f"not assessed: {reason}")
        return replace(self, excluded=kind, excluded_because=reason, explanations=explanations)

    def as_json(self) -> dict[str, object]:
        return asdict(self)


def find_runs(folder: Path) -> list[Path]:
    """The run folders at or below `folder`. With none, the folder is taken for an answer."""
    if not folder.is_dir() and not (folder.name == ANSWER and folder.is_symlink()):
        raise BadInput(
            "is not a folder",
            subject=Place(folder),
            remedy="name a run folder, a folder of runs, or a final_answer folder",
        )
    if folder.name == ANSWER:  # whatever an agent put in there, it is no record
        return [folder]

    def below(parent: Path, depth: int) -> Iterator[Path]:
        is_closed = not os.access(parent, os.R_OK | os.X_OK)  # scoring it will say so
        if is_closed or any(os.path.lexists(parent / name) for name in (RECORD, ANSWER)) or was_killed(parent):
            yield parent
        elif depth:
            children = (child for child in sorted(parent.iterdir()) if child.name not in (ANSWER, "work"))
            yield from (
                run
                for child in children
                if child.is_dir() and not child.is_symlink()
                for run in below(child, depth - 1)
            )

    return list(below(folder, 6)) or [folder]


def was_killed(folder: Path) -> bool:
    """Whether this is what a killed run left, in the versions that wrote its record last."""
    return os.path.isdir(folder / "work") and _BEFORE_THE_RECORD.issuperset(
        name for name in os.listdir(folder) if not name.startswith(".")
    )


def run_folder_of(folder: Path) -> Path:
    folder = Path(os.path.abspath(folder))
    return folder.parent if folder.name == ANSWER else folder


def record_of(folder: Path) -> RunRecord | None:
    try:
        return load_run(run_folder_of(folder))
    except EXPECTED as error:
        raise _as_damage(error) from None


def _as_damage(error: ToolkitError | OSError) -> DamagedRun:
    failure = explained(error)
    damage = DamagedRun()
    damage.args = failure.args
    vars(damage).update(vars(failure))
    return damage


def blank_score(task: Task, folder: Path, record: RunRecord | None) -> Score:
    """What is known before anything is assessed."""
    score = Score(task.id, task.spec.scoring.metric, os.path.abspath(folder))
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
    if score.metric != ASSERTIONS:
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
        acc = _nothing(refusal) if refusal else _correctness(task, answer, targets)
    trace = options.trace or (run_folder / TRACE if record and record.traced else None)
    steps = _steps(workspace, task, trace, is_the_runs=not options.trace)
    validity = _validity(task, record, answer, options, refusal)
    score = replace(score, case=case.name if case else score.case)
    return _with_parts(score, {"acc": acc, "step_score": steps, "validity": validity}, task.rubric.weights)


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
        total=round(total / weight, 12) if weight else None,
        counts={name: dict(part.counts) for name, part in assessed.items() if part.counts},
        explanations={name: shown(text) for name, text in reasons.items() if text},
    )


def shown(text: str) -> str:
    """An explanation quotes the answer, which must not be able to drive the terminal."""
    return "".join(each if each.isprintable() or each == "\n" else ascii(each)[1:-1] for each in text)


def _nothing(reason: str) -> MetricResult:
    return MetricResult(0.0, {}, reason)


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
            for file in target_files(task, case).values() or case.files:
                Targets(workspace, task, case, scratch, None, None, offline=options.offline).locate(file)
        except Unavailable as error:
            reasons.append(f"{case.name}: {error}")
        else:
            return case
    if options.reference:
        return None
    raise Unavailable(
        f"no case of {task.id} can be scored here", *reasons, remedy="name one with --case, or set TOOLKIT_DATA_DIR"
    )


def _correctness(task: Task, answer: Path, targets: Targets) -> MetricResult:
    name = task.spec.scoring.metric
    if name == ASSERTIONS:
        return _assertions(task, answer, targets)
    try:
        return run_metric(name, MetricInput(answer, targets.target, targets.inputs))
    except MalformedAnswer as error:
        return _nothing(str(error))


def _assertions(task: Task, answer: Path, targets: Targets) -> MetricResult:
    if targets.reference or targets.input_folder:
        raise BadInput(
            f"{task.id} is scored by its assertions, which have no target or inputs to replace", remedy="use --case"
        )
    case = targets.case
    faults = [str(finding) for finding in case.findings if finding.code != DUPLICATE_KEY]
    if faults or not case.checks:
        raise BadInput(
            f"the case {case.name} cannot score an answer",
            *(faults or ["it checks nothing"]),
            remedy="mend it first",
        )
    # A check that cannot be evaluated on this answer is one that the answer does not meet.
    checks = Checker(case, task.rubric, targets.locate, answer=answer.name).check(answer.parent)
    failures = [check.failure for check in checks if check.failure]
    counts = {"matched": len(checks) - len(failures), "missing": len(failures), "extra": 0}
    reasons = list(dict.fromkeys("; ".join(failure.message.split("\n")[:2]) for failure in failures))
    lines = [f"{counts['matched']} checks matched, {len(failures)} missing, 0 extra", *reasons[:10]]
    return MetricResult(counts["matched"] / len(checks), counts, "\n".join(lines) if failures else "")


def _completion(task: Task, catalogue: Catalogue, trace: Path) -> Completion:
    return completion(task, catalogue, read_trace(trace))


def _steps(workspace: Workspace, task: Task, trace: Path | None, *, is_the_runs: bool) -> MetricResult | str:
    if trace is None:
        return "there is no trace"
    # The agent chose the arguments that the rubric's patterns are tried on.
    megabytes = trace.stat().st_size / 1e6 if os.path.isfile(trace) else 0
    seconds = min(TRACE_SECONDS + _TRACE_SECONDS_PER_MB * megabytes, _MOST_TRACE_SECONDS)
    catalogue = workspace.catalogue
    try:
        done = limited.call(_completion, task, catalogue, trace, seconds=seconds)
    except limited.OutOfTime as error:
        return _nothing(f"the trace could not be matched to the steps: {error}")
    except limited.Crashed as error:
        raise MachineError(f"reading it failed: {error}", place=Place(trace), remedy="free some memory") from None
    except (BadInput, OSError) as error:
        if is_the_runs and (place := explained(error).place) and Path(place.file) == trace:
            raise _as_damage(error).advising("restore it, or give another with --trace") from None
        raise
    if done.score is None:
        return "the rubric has no step that a trace could show"
    counts = {"matched": len(done.matched), "missing": len(done.missing), "extra": 0}
    explanation = f"{len(done.matched)} steps matched, {len(done.missing)} missing ({', '.join(done.missing)}), 0 extra"
    return MetricResult(done.score, counts, explanation if done.missing else "")


def _validity(
    task: Task, record: RunRecord | None, answer: Path, options: ScoreOptions, refusal: str | None
) -> MetricResult | str:
    if not options.judge:
        return "no judge was given"
    if refusal:
        return "an answer that is missing or refused is not shown to the judge"
    kind = record.prompt if record else "open"
    prompt = task.prompt(kind) if task.prompt_file(kind).exists() else ""
    value, reason = ask_judge(options.judge, task.id, prompt, answer)
    return MetricResult(value, {}, reason)
