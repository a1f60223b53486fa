"""lock.json: everything that shapes a task's image."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import StringConstraints, model_validator

from toolkit.core.errors import BadInput
from toolkit.core.files import hash_json
from toolkit.core.validation import Model, Name, Sha256, Stored, load_record
from toolkit.model.catalogue.request import Request
from toolkit.model.locks.builds import SourceBuild
from toolkit.model.locks.container import LockedImage
from toolkit.model.locks.downloads import LockedDownload
from toolkit.model.locks.package import Package, Version
from toolkit.model.locks.seal import Sealed
from toolkit.model.tasks.spec import BuildTools, Source
from toolkit.model.tasks.task import Task
from toolkit.recipe import RECIPES, Recipe

FILE = "lock.json"
MAIN = "main"
MAIN_PREFIX = "/opt/conda"
OTHER_PREFIXES = "/opt/envs"
ADDED = "added"

Snapshot = Annotated[str, StringConstraints(pattern=r"^\d{8}T\d{6}Z$")]


class Layer(Model):
    name: Name
    source: Source
    environment: Name | None = None
    packages: tuple[Package, ...]

    @property
    def is_added(self) -> bool:
        """Whether its packages came after the task's layers were chosen."""
        return self.name == f"{self.source}-{ADDED}"

    def places(self, package: Package) -> tuple[str | None, ...]:
        """The environments that hold one of its packages. None stands for Debian."""
        return package.environments or (self.environment,)


class Environment(Model):
    """A conda environment, with the wheels that go into it."""

    name: Name
    prefix: Annotated[str, StringConstraints(pattern=r"^/opt(/[a-z0-9][\w.-]*)+$")]
    python: Version | None = None
    conda_lock: Name
    conda_lock_sha256: Sha256


class LockedTool(Model):
    """What the task asked for, and what it got.

    From recipe 2 on, a tool has one entry for each version that is asked for and each environment whose steps use it.
    The first is the one that answers to the tool's commands.
    """

    name: str
    wanted: str | None = None
    constraint: str = ""
    source: Source
    package: str
    version: str
    commands: tuple[Name, ...] = ()
    shims: dict[Name, str] = {}  # noqa: RUF012
    environment: Name = MAIN  # the first that holds it; without meaning for a tool from Debian
    steps: tuple[str, ...] = ()  # those that use this entry; none stands for all
    alternative_in: tuple[str, ...] = ()  # those of them that only accept it in place of their own tools
    listed_on: Name | None = None  # the catalogue's channel, where the pinned version came from another


class Lock(Sealed):
    format: int = 3
    upgrades = {**Sealed.upgrades, 2: lambda data: data}  # noqa: RUF012
    task: str
    recipe: int
    platform: Literal["linux-64"]
    channels: tuple[Name, ...]
    debian_snapshot: Snapshot
    tools: tuple[LockedTool, ...] = ()
    environments: tuple[Environment, ...] = ()
    layers: tuple[Layer, ...]
    data: tuple[Package, ...] = ()  # inputs of cases; they are in no layer
    without: tuple[Name, ...] = ()  # dependencies that task.yml leaves out
    downloads: tuple[LockedDownload, ...] = ()  # what install scripts fetch
    builds: tuple[SourceBuild, ...] = ()  # how source archives become wheels
    build_tools: dict[Name, BuildTools] = {}  # those that task.yml adds  # noqa: RUF012
    image: LockedImage | None = None  # that of a tool which exists only as a container

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if not self.layers or self.layers[0].source != "debian":
            raise ValueError("the first layer must be the Debian base")
        for layer in self.layers:
            places = {layer.environment, *(name for package in layer.packages for name in package.environments)}
            if layer.source != "debian" and not places <= {each.name for each in self.environments}:
                raise ValueError(f"the layer {layer.name} names no environment of the lock")
        for tool in self.tools:
            if tool.source != "debian" and tool.environment not in {each.name for each in self.environments}:
                raise ValueError(f"the tool {tool.name} names no environment of the lock")
        return self

    @property
    def base(self) -> Layer:
        return self.layers[0]

    def packages(self, *sources: Source) -> Iterator[Package]:
        return (each for layer in self.layers if not sources or layer.source in sources for each in layer.packages)

    def packages_in(self, environment: str | None) -> Iterator[Package]:
        """None stands for Debian."""
        return (each for layer in self.layers for each in layer.packages if environment in layer.places(each))

    def placed_packages(self) -> Iterator[tuple[str, Package]]:
        """Each with its source, which for an environment after the first reads `conda in NAME`."""
        for layer in self.layers:
            for package in layer.packages:
                for name in layer.places(package):
                    yield (layer.source if name in (None, MAIN) else f"{layer.source} in {name}"), package

    def prefix(self, environment: str) -> str:
        return next(each.prefix for each in self.environments if each.name == environment)

    def tool(self, name: str, step: str | None = None) -> LockedTool | None:
        """What a step gets. With no step, what answers to the tool's commands."""
        entries = [tool for tool in self.tools if tool.name == name]
        return next((tool for tool in entries if step in tool.steps), entries[0] if entries else None)

    def selector(self, step: str) -> str | None:
        """What `in-env` takes to start a command with the tools of a step. None if there is nothing to choose."""
        if self.image and (selector := self.image.selector(step)):
            return selector
        tools = [tool for tool in self.tools if step in tool.steps and step not in tool.alternative_in]
        return ",".join(dict.fromkeys(f"{tool.package}={tool.version}" for tool in tools)) or None

    @property
    def shims(self) -> dict[str, str]:
        return {command: target for tool in self.tools for command, target in tool.shims.items()}

    @property
    def wrapped(self) -> dict[str, str]:
        """The commands of the environments after the first, each with its prefix."""
        apart = (tool for tool in self.tools if tool.environment != MAIN)
        return {command: self.prefix(tool.environment) for tool in apart for command in tool.commands}

    @cached_property
    def fingerprint(self) -> str:
        """A hash of what shapes the image. Stored records hold it, so its definition never changes."""
        return hash_json(
            {
                "task": self.task,
                "recipe": self.recipe,
                "prefixes": {each.name: each.prefix for each in self.environments},
                "layers": [[each.environment, [[p.path, p.sha256] for p in each.packages]] for each in self.layers],
                "shims": self.shims,
            }
            | ({"wrapped": self.wrapped} if self.wrapped else {})
            | (self._read_by_recipe_2() if self.recipe > 1 else {})
        )

    def _read_by_recipe_2(self) -> dict[str, object]:
        tools = [[t.source, t.package, t.version, t.environment, t.commands] for t in self.tools]
        return {
            "added": [layer.is_added for layer in self.layers],
            "placed": [[each.environments for each in layer.packages] for layer in self.layers],
            "tools": [[tool, self.tool(each.name) is each] for tool, each in zip(tools, self.tools, strict=True)],
            "downloads": [each.planned(each.sha256) for each in self.downloads],
            "builds": [each.planned(lambda package: package.sha256) for each in self.builds],
            "image": self.image and self.image.shape,
        }


def load_lock(task: Task) -> Lock | None:
    return read_lock(task.lock_folder / FILE)


def read_lock(path: Path) -> Lock | None:
    return load_record(Lock, path, "restore it from version control, or delete it and lock the task again")


def render(model: Stored) -> str:
    """JSON with one package or tool to a line, so that a diff reads well."""

    def lines(value: Any, indent: str) -> str:
        inner = indent + "  "
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(inner + lines(item, inner) for item in value) + f"\n{indent}]"
        if isinstance(value, dict) and value and "version" not in value:
            entries = (f"{inner}{json.dumps(key)}: {lines(item, inner)}" for key, item in value.items())
            return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
        return json.dumps(value, ensure_ascii=False)

    return lines({"format": model.format} | model.model_dump(mode="json", exclude_defaults=True), "") + "\n"


@dataclass(frozen=True)
class Locked:
    """A task with a lock that is current."""

    task: Task
    request: Request
    lock: Lock
    changes: list[str]  # in the packages, against the lock that there was


def recipe_of(lock: Lock) -> Recipe:
    if lock.recipe not in RECIPES:
        known = ", ".join(map(str, RECIPES))
        cause = f"the lock of {lock.task} needs build recipe {lock.recipe}, and this toolkit has {known}"
        raise BadInput(cause, remedy="upgrade gtn-toolkit")
    return RECIPES[lock.recipe]
