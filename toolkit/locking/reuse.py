"""The parts of an old lock that still answer the task, and so need no solve and no network."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from toolkit.locking.choices import Choice, keep
from toolkit.locking.environments import Unit, members
from toolkit.locking.solving import Solved
from toolkit.locking.steps import former_entry
from toolkit.model.catalogue.request import Request
from toolkit.model.locks.builds import builds_in
from toolkit.model.locks.edits import conda_lock_text
from toolkit.model.locks.lock import MAIN, Environment, Lock, LockedTool
from toolkit.model.locks.package import Package
from toolkit.model.locks.staleness import channel_of, entry_change


@dataclass(frozen=True)
class FromDebian:
    packages: list[Package] = field(default_factory=list)
    data: list[Package] = field(default_factory=list)
    snapshot: str | None = None
    note: str = ""  # on what was left out


@dataclass(frozen=True)
class Environments:
    """Both by the environment's name. Tools from Debian alone make units, but no packages."""

    units: dict[str, list[Unit]]
    solved: dict[str, Solved]


@dataclass(frozen=True)
class Reuse:
    old: Lock
    folder: Path
    request: Request
    moving: set[str]  # the packages that are to be updated

    def debian(self, choices: Sequence[Choice]) -> FromDebian | None:
        old = self.old
        base = {(package.name, "") for package in old.base.packages}
        had = {(tool.package, tool.constraint) for tool in old.tools if tool.source == "debian"} - base
        versions = {(package.name, package.version) for package in old.packages("debian")}
        if (
            {package.name for package in old.data} != set(self.request.data_packages)
            or had != {(choice.package, choice.need.constraint) for choice in choices} - base
            or any(choice.pinned and (choice.package, choice.pinned) not in versions for choice in choices)
            or self.moving.intersection(package.name for package in (*old.packages("debian"), *old.data))
        ):
            return None
        kept = [package for layer in old.layers[1:] if layer.source == "debian" for package in layer.packages]
        return FromDebian(kept, list(old.data), old.debian_snapshot)

    def environments(self, units: Sequence[Unit]) -> Environments | None:
        """All of them, if each still has just the tools that it had."""
        placed: dict[str, list[Unit]] = {each.name: [] for each in self.old.environments}
        for unit in units:
            places = set()
            for choice in unit.choices:
                if choice.candidate.source == "debian":
                    place = MAIN
                elif tool := former_entry(self.old, choice.need, unit.step):
                    places.add(place := tool.environment)
                else:
                    return None
                placed.setdefault(place, []).append(Unit(unit.step, (choice,)))
            if len(places) > 1 and self.old.recipe > 1:  # the step's tools may no longer have to lie apart
                return None
        solved = {
            each.name: found
            for each in self.old.environments
            if (found := self._if_unchanged(each, members(placed[each.name])))
        }
        return Environments(placed, solved) if solved.keys() == placed.keys() else None

    def environment(self, choices: Sequence[Choice]) -> Solved | None:
        """One that was solved for just these choices, whatever its name was."""
        return next(filter(None, (self._if_unchanged(each, choices) for each in self.old.environments)), None)

    def _if_unchanged(self, environment: Environment, choices: Sequence[Choice]) -> Solved | None:
        old, new = self.old, self.request
        choices = [choice for choice in choices if choice.candidate.source != "debian"]
        tools = [tool for tool in old.tools if tool.source != "debian" and tool.environment == environment.name]
        if (
            (old.channels, old.without, old.build_tools) != (new.channels, new.without, new.build_tools)
            or {(tool.name, tool.wanted) for tool in tools} != {(c.need.name, c.need.wanted) for c in choices}
            or not all(any(self._answers(tool, choice) for tool in tools) for choice in choices)
        ):
            return None
        packages, text = list(old.packages_in(environment.name)), conda_lock_text(self.folder, environment)
        if text is None or self.moving.intersection(package.name for package in packages):
            return None
        return Solved(packages, text, tuple(build for _, build in builds_in(packages, old.builds)))

    def _answers(self, tool: LockedTool, choice: Choice) -> bool:
        if tool.name != choice.need.name or entry_change(choice.need, tool, self.old):
            return False
        kept = keep(choice.need, tool, tool.listed_on and channel_of(tool, self.old))
        return kept == replace(choice, any_channel=False)
