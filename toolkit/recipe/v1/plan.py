"""What the recipe needs to know of a lock. It travels into containers as JSON."""

from typing import TypedDict


class PlanPackage(TypedDict):
    name: str
    version: str
    path: str  # as in the lock
    sha256: str
    file: str  # relative to the folder of packages
    depends: list[str]
    pre_depends: list[str]


class PlanEnvironment(TypedDict):
    prefix: str
    python: str | None  # such as 3.12


class PlanLayer(TypedDict):
    name: str
    source: str
    environment: PlanEnvironment | None
    packages: list[PlanPackage]


class BuildPlan(TypedDict):
    layers: list[PlanLayer]
    prefixes: list[str]
    variables: dict[str, str]
    shims: dict[str, str]
    wrapped: dict[str, str]  # the commands of the environments after the first, each with its prefix
    commands: dict[str, str]  # each command that must start, and its tool


def layer_inputs(plan: BuildPlan) -> list[object]:
    """What each layer is a function of: its packages, and for a Debian layer also the Debian layers below it."""
    inputs: list[object] = []
    below: list[object] = []
    for layer in plan["layers"]:
        own: list[object] = [layer["environment"], [[each["path"], each["sha256"]] for each in layer["packages"]]]
        if layer["source"] == "debian":
            below = own = [below, own]
        inputs.append(own)
    return inputs
