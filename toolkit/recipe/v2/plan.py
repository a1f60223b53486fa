"""What recipe 2 needs to know of a lock, beyond what recipe 1 does."""

from collections.abc import Iterator
from typing import NamedTuple, TypedDict, cast

from ..v1 import plan as v1
from .downloads import PlanDownload

# Packages are installed in rounds, and each round's scripts leave a layer. So an added tool runs only its own.
BASE, MAIN, ADDED = range(3)
SCRIPTS = {BASE: "base-scripts", MAIN: "scripts"}  # the steps' names. Those of ADDED run in the last step
SYSTEM = "/usr"  # stands for the prefix of Debian's packages
NO_COMPILER = "no compiler: "  # the step `bytecode` prints this before the version of a Python that does not start
SYSTEM_PYTHON = "3.11"


class PlanTool(TypedDict):
    source: str
    package: str
    version: str
    prefix: str | None  # None for Debian
    commands: list[str]  # those that the catalogue names
    is_default: bool  # of several versions, the one that answers to its commands


class PlanBytecode(TypedDict):
    """One archive to compile, for one Python."""

    source: str
    package: v1.PlanPackage
    file: str
    python: v1.PlanPackage  # conda's, or Debian's in the base


class PlanLayer(v1.PlanLayer):
    round: int
    upgrades: list[str]  # its Debian packages that replace one of the base. dpkg unpacks those
    compiled: dict[str, dict[str, str]]  # by a package's path and then by prefix, the file of its bytecode
    placed: dict[str, list[v1.PlanEnvironment]]  # by each package's path, the environments that hold it
    wheels: dict[str, dict[str, str]]  # by a source archive's path and then by prefix, the file of its wheel


class BuildPlan(v1.BuildPlan):
    """Its layers are this module's."""

    environments: dict[str, str]  # the prefix of each name
    tools: list[PlanTool]
    downloads: list[PlanDownload]
    bytecode: dict[str, PlanBytecode]  # by the file that it gives


class Installed(NamedTuple):
    """A package in one environment."""

    source: str
    package: v1.PlanPackage
    environment: v1.PlanEnvironment
    file: str

    def __str__(self) -> str:
        return f"{self.package['name']} {self.package['version']}"


def archives_of(layer: PlanLayer, package: v1.PlanPackage) -> dict[str, list[v1.PlanEnvironment]]:
    """The files to unpack, each with its environments. Only a source archive can have several: its wheels."""
    archives: dict[str, list[v1.PlanEnvironment]] = {}
    for environment in layer["placed"][package["path"]]:
        file = layer["wheels"].get(package["path"], {}).get(environment["prefix"], package["file"])
        archives.setdefault(file, []).append(environment)
    return archives


def installed_in(plan: BuildPlan, prefix: str) -> list[Installed]:
    """In the order in which conda and then pip would install them: dependencies first."""
    found = {
        (layer["source"], package["name"]): Installed(layer["source"], package, environment, file)
        for layer in cast(list[PlanLayer], plan["layers"])
        for package in layer["packages"]
        for file, environments in archives_of(layer, package).items()
        for environment in environments
        if environment["prefix"] == prefix
    }

    def visit(source: str, name: str) -> Iterator[Installed]:
        if installed := found.pop((source, name), None):
            for dependency in installed.package["depends"]:
                yield from visit(source, dependency)
            yield installed

    return [installed for key in sorted(found) for installed in visit(*key)]


def debian_layers(plan: v1.BuildPlan, number: int) -> list[PlanLayer]:
    """Those of one round."""
    layers = cast(list[PlanLayer], plan["layers"])
    return [layer for layer in layers if (layer["source"], layer["round"]) == ("debian", number)]


def layer_inputs(plan: v1.BuildPlan) -> list[object]:
    """What each layer is a function of: its own packages, where they go, and the Pythons that compile them."""
    return [
        [
            [[each["name"], each["path"], each["sha256"], archives_of(layer, each)] for each in layer["packages"]],
            [layer["round"] == BASE, layer["upgrades"], layer["compiled"]],
        ]
        for layer in cast(list[PlanLayer], plan["layers"])
    ]
