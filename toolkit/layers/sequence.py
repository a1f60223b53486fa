"""The steps of a build, bottom first. Each leaves one layer, and `finish` comes after them all."""

from typing import NamedTuple, cast

from toolkit.model.locks.lock import Layer, Lock, recipe_of
from toolkit.recipe.v1.plan import BuildPlan, PlanLayer
from toolkit.recipe.v2 import plan as v2

FINISH = "finish"


class Step(NamedTuple):
    name: str
    inputs: object  # what its layer is a function of
    locked: Layer | None = None  # its packages; a step without any runs the scripts of others
    planned: PlanLayer | None = None
    runs_on: int | None = None  # how many layers its container needs. One with no container is streamed


def sequence(lock: Lock, plan: BuildPlan) -> list[Step]:
    layers = zip(lock.layers, plan["layers"], recipe_of(lock).layer_inputs(plan), strict=True)
    steps = [Step(locked.name, inputs, locked, planned) for locked, planned, inputs in layers]
    if lock.recipe == 1:
        return [step._replace(runs_on=n) if _is_debian(step) else step for n, step in enumerate(steps)]
    ordered: list[Step] = []
    for number in (v2.BASE, v2.MAIN, v2.ADDED):
        ordered += [step for step in steps if cast(v2.PlanLayer, step.planned)["round"] == number]
        if number in v2.SCRIPTS and v2.debian_layers(plan, number):
            # It lies above the round's other layers, which the engine takes in while the scripts run.
            runs_on = max(n for n, step in enumerate(ordered, 1) if _is_debian(step))
            below = [[step.inputs, step.planned and step.planned["packages"]] for step in ordered[:runs_on]]
            ordered.append(Step(v2.SCRIPTS[number], below, runs_on=runs_on))
    return ordered


def _is_debian(step: Step) -> bool:
    return step.locked is not None and step.locked.source == "debian"
