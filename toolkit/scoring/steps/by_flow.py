"""Which steps count, where the trace shows data flow."""

from collections.abc import Container, Hashable, Mapping
from itertools import islice
from pathlib import PurePosixPath
from statistics import fmean
from typing import NamedTuple

from toolkit.model.tasks.rubric import Step
from toolkit.model.tasks.task import Task
from toolkit.model.terms import ASSERTIONS
from toolkit.scoring.steps.completion import TAKEN, assign, no_call, required_steps
from toolkit.scoring.steps.evidence import StepEvidence
from toolkit.scoring.steps.graph import Way
from toolkit.scoring.steps.work import Call, Work

RIGHT = 0.85  # a result that the agent's own code must reach
# Only its result vouches for the agent's code: that a script used the library it loaded, or gave a tool the data and
# not a token of it. Below this a result is plainly wrong. Exact assertions cannot tell that from nearly right.
_NOT_WRONG = 0.5


class _Place(NamedTuple):
    """What the rubric says of one step's result."""

    later: list[str]  # the required steps that may use it
    files: list[str]  # the answer files that may
    is_asked_for: bool
    results: dict[str, float]  # the nearest answer files that are checked, and how right each is
    is_last: bool  # those are its own
    is_right: bool
    wrong: str | None  # what a metric shows to be plainly wrong: one of those, or the whole answer


def steps_by_flow(task: Task, work: Work, results: Mapping[str, float]) -> list[StepEvidence]:
    """`results` is how right each checked answer file is."""
    steps, artifacts = required_steps(task), task.rubric.expected_artifacts
    places = {step.id: _place(task, step, [each.id for each in steps], results) for step in steps}
    # An output that names no step comes from some step. If it comes from none, no call is taken on trust.
    unclaimed = [artifact.file for artifact in artifacts if artifact.step is None]
    if unclaimed and not any(work.used(work.calls_of(places), unclaimed, (), Way.HARNESS, need_inputs=False)):
        places = {step: place._replace(is_asked_for=True) for step, place in places.items()}
    options: dict[str, dict[Hashable, Call]] = {}
    reasons: dict[str, str] = {}
    for step in steps:
        calls, reasons[step.id] = _calls_that_count(work, step, places[step.id], len(steps))
        options[step.id] = {(step.id,) if _is_shared(work, step, call) else call: call for call in calls}
    chosen = assign({step: list(keys) for step, keys in options.items()})
    return [
        _by_tool(work, step, options[step.id][chosen[step.id]])
        if step.id in chosen
        else _by_own_code(work, step, places[step.id], reasons[step.id])
        for step in steps
    ]


def _place(task: Task, step: Step, required: list[str], results: Mapping[str, float]) -> _Place:
    rubric = task.rubric

    def files_of(steps: Container[str | None]) -> list[str]:
        return [artifact.file for artifact in rubric.expected_artifacts if artifact.step in steps]

    def checked(files: list[str]) -> dict[str, float]:
        return {name: n for name, n in results.items() if any(PurePosixPath(name).is_relative_to(f) for f in files)}

    own = nearest = checked(files_of({step.id}))
    reached, front = {step.id}, {step.id}
    while front := {each.id for each in rubric.expected_steps if front.intersection(each.depends_on or ())} - reached:
        reached |= front
        nearest = nearest or checked(files_of(front))
    if not any(artifact.step for artifact in rubric.expected_artifacts):
        nearest = dict(results)
    dependents = [each for each in required if each in reached and each != step.id]
    asked = files_of(reached)
    is_stated = rubric.states_dependencies
    return _Place(
        later=dependents if is_stated else [each for each in required if each != step.id],
        files=[*asked, *files_of({None})] if is_stated and asked else [each.file for each in rubric.expected_artifacts],
        is_asked_for=bool(asked or dependents),
        results=nearest,
        is_last=bool(own),
        is_right=_is_right(task, nearest, results),
        wrong=None if task.spec.scoring.name == ASSERTIONS else _plainly_wrong(task, nearest, results),
    )


def _is_right(task: Task, nearest: Mapping[str, float], results: Mapping[str, float]) -> bool:
    """Any picture may pass a loose check, so such a result is only as right as the answer around it."""
    is_loose = all(file in task.output_rules and task.output_rules[file].is_loose for file in nearest)
    return bool(nearest) and min(nearest.values()) >= RIGHT and not (is_loose and is_mostly_wrong(task, results))


def _plainly_wrong(task: Task, nearest: Mapping[str, float], results: Mapping[str, float]) -> str | None:
    if nearest and max(nearest.values()) < _NOT_WRONG:
        return min(nearest)
    return "most of the answer" if is_mostly_wrong(task, results) else None


def is_mostly_wrong(task: Task, results: Mapping[str, float]) -> bool:
    weights = [rule.weight if (rule := task.output_rules.get(file)) else 1 for file in results]
    return bool(results) and fmean(results.values(), weights) < _NOT_WRONG


def _calls_that_count(work: Work, step: Step, place: _Place, enough: int) -> tuple[list[Call], str]:
    """And why the step does not count, should it get none of them."""
    if not work.calls_of([step.id]):
        return [], no_call(step)
    if not (calls := work.on_inputs(step)):
        named = " and ".join(f"`{label}`" for label in step.derives_from or ())
        return [], f"none of its calls read what derives from {named or 'the inputs'}"
    if place.wrong:
        signs = work.signs.of_step[step.id].keys()
        calls = work.on_inputs(step, untouched=True)
        if not (calls := [call for call in calls if not all(sign.is_script for sign in call.signs & signs)]):
            return [], f"it rests on the agent's own code or on a part of the data, and {place.wrong} is wrong"
    if not place.is_asked_for:
        return calls[:enough], TAKEN
    # An agent may read what a call printed, and write the answer with its next command.
    way = Way.HARNESS if place.is_right else Way.WORDS
    used = work.used(calls, place.files, work.calls_of(place.later), way, need_inputs=step.derives_from != ())
    calls = sorted(islice(used, enough), key=lambda call: call.node)
    return calls, TAKEN if calls else "neither a later step nor the answer uses what its calls wrote"


def _is_shared(work: Work, step: Step, call: Call) -> bool:
    """One script can do the work of many library steps."""
    return step.shares_calls or any(sign.libraries for sign in call.signs & work.signs.of_step[step.id].keys())


def _by_tool(work: Work, step: Step, call: Call) -> StepEvidence:
    tool = next(name for sign, name in work.signs.of_step[step.id].items() if sign in call.signs)
    return StepEvidence(step.id, True, "tool", tool, call.line.words, *work.files_of(call))


def _by_own_code(work: Work, step: Step, place: _Place, reason: str) -> StepEvidence:
    if place.is_right and (call := work.own_code(place.results, is_last=place.is_last)):
        if not step.requires_tool:
            return StepEvidence(step.id, True, "own code", None, call.line.words, *work.files_of(call))
        reason += "; the rubric requires the tool"
    return StepEvidence(step.id, False, reason=reason)
