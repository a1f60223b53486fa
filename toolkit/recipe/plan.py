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


class Plan(TypedDict):
    layers: list[PlanLayer]
    prefixes: list[str]
    variables: dict[str, str]
    shims: dict[str, str]
    wrapped: dict[str, str]  # the commands of the environments after the first, each with its prefix
    commands: dict[str, str]  # each command that must start, and its tool
