"""Which environment of the image each step of a workflow runs in."""

from collections.abc import Iterator, Mapping, Sequence

from toolkit.core.findings import Finding
from toolkit.core.versions import is_wanted
from toolkit.galaxy.plan import WorkflowPlan
from toolkit.galaxy.wrappers.pinning import Chosen, tool_of
from toolkit.model.catalogue.galaxy_tools import ToolId
from toolkit.model.catalogue.pins import Pin
from toolkit.model.locks.lock import Lock, LockedTool
from toolkit.model.tasks.rubric import Step
from toolkit.model.workflows.model import ToolStep
from toolkit.recipe.v2.joining import SELECTOR

Requirements = Mapping[str, str | None]  # by package, as a wrapper has them


def job_selectors(plan: WorkflowPlan, lock: Lock) -> dict[str, str]:
    """What `in-env` takes, by the workflow's step. The jobs of a step that is left out get the image's defaults."""
    pins = {step.id: plan.wrappers[tool_of(step)].pin for step in plan.workflow.steps} if lock.image else {}
    in_container = {step: SELECTOR for step, pin in pins.items() if pin and _has_only_an_image(pin)}
    matched = _matched(plan, lock)
    return in_container | {step.id: selector for step, _, own in matched if own and (selector := lock.selector(own))}


def tool_selector(wrapper: Chosen, steps: tuple[Step, ...], lock: Lock) -> str | None:
    """The same, for a job that is no step of the task's workflow."""
    pin = wrapper.pin
    step = rubric_step([wrapper.tool], (), pin.requirements if pin else {}, steps, lock) if lock.recipe > 1 else None
    return (step and lock.selector(step.id)) or (SELECTOR if lock.image and pin and _has_only_an_image(pin) else None)


def _has_only_an_image(pin: Pin) -> bool:
    return bool(pin.container) and not pin.requirements


def unmet_requirements(plan: WorkflowPlan, lock: Lock) -> Iterator[Finding]:
    """Versions that a wrapper requires and its job does not get. The lock's own account has those that steps pin."""
    for step, requirements, own in _matched(plan, lock):
        for name, version in requirements.items():
            named = next((tool.name for tool in lock.tools if _is_called(tool, name)), "")
            if (tool := lock.tool(named, own)) and not _is_for(tool, version):
                message = f"the wrapper of step {step.id} requires {name} {version}, and its jobs get {tool.version}"
                yield Finding("other-tool-version", f"{message}: pin that version in the rubric", severity="warning")


def _matched(plan: WorkflowPlan, lock: Lock) -> Iterator[tuple[ToolStep, Requirements, str | None]]:
    """Each step with what its wrapper requires, and the id of the rubric's. Recipe 1 has nothing to choose from."""
    for step in plan.workflow.steps if lock.recipe > 1 else ():
        requirements = pin.requirements if (pin := plan.wrappers[tool_of(step)].pin) else {}
        tool_ids = (ToolId.parse(step.tool_id), tool_of(step))
        own = rubric_step(tool_ids, (step.id, step.name), requirements, plan.task.rubric.expected_steps, lock)
        yield step, requirements, own.id if own else None


def rubric_step(
    tool_ids: Sequence[ToolId],
    names: Sequence[str | None],
    requirements: Requirements,
    steps: tuple[Step, ...],
    lock: Lock,
) -> Step | None:
    """An id alone proves nothing: a rubric may number its steps in its own way, or be older than the workflow.

    A step of the rubric that names the same Galaxy tool stands for the workflow's. Failing that, it is the one
    whose tools in the lock best meet the wrapper's requirements. `names`, the step's id and name, only break ties.
    """

    def rank(each: Step) -> tuple[bool, tuple[int, int], bool]:
        is_same_tool = each.galaxy_tool is not None and ToolId.parse(each.galaxy_tool) in tool_ids
        is_named = any(name in (each.id, each.name) for name in names if name)
        fit = _fit(requirements, [tool for tool in lock.tools if each.id in tool.steps])
        # An imported step keeps the versions that its author gives it, whatever the wrapper has.
        return is_same_tool, (len(requirements) + 1, 0) if is_same_tool and is_named else fit, is_named

    best = max(steps, key=rank, default=None)
    if best is None:
        return None
    is_same_tool, (_, present), is_named = rank(best)
    return best if is_same_tool or present or (is_named and not requirements and not best.galaxy_tool) else None


def _fit(requirements: Requirements, tools: list[LockedTool]) -> tuple[int, int]:
    """How many of the requirements the tools were locked for or meet, and how many they have in any version."""
    met = present = 0
    for name, version in requirements.items():
        same = [tool for tool in tools if _is_called(tool, name)]
        met += any(_is_for(tool, version) for tool in same)
        present += bool(same)
    return met, present


def _is_called(tool: LockedTool, name: str) -> bool:
    return name in (tool.name.lower(), tool.package.lower())


def _is_for(tool: LockedTool, version: str | None) -> bool:
    return not version or version == tool.wanted or is_wanted(version, tool.version, tool.source)
