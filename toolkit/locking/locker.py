"""Locking a task: choose sources, solve what has changed, assign layers, and write every file or none."""

import threading
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from packaging.utils import canonicalize_name

from toolkit.core import progress
from toolkit.core.concurrency import workers
from toolkit.core.errors import BadInput, did_you_mean
from toolkit.core.files import hash_bytes
from toolkit.host.engine.discovery import engine_of
from toolkit.locking import layers
from toolkit.locking.choices import Choice
from toolkit.locking.conda import CondaIndex
from toolkit.locking.container import lock_container, with_container
from toolkit.locking.debian import DebianIndex
from toolkit.locking.downloads import with_downloads
from toolkit.locking.environments import Partition, Unit, members, named
from toolkit.locking.pypi import PypiIndex
from toolkit.locking.reuse import Environments, FromDebian, Reuse
from toolkit.locking.shared_layers import assign_shared
from toolkit.locking.solving import EnvironmentSolver, Solved
from toolkit.locking.steps import Chooser, locked_tools
from toolkit.locking.without import refuse_leaving_out_debian, refuse_leaving_out_tools, without_a_screen
from toolkit.model.catalogue.request import Candidate, Request
from toolkit.model.locks.base import base_lock
from toolkit.model.locks.builds import is_source_archive
from toolkit.model.locks.edits import lock_edit
from toolkit.model.locks.lock import (
    FILE,
    MAIN,
    MAIN_PREFIX,
    OTHER_PREFIXES,
    Environment,
    Layer,
    Lock,
    read_lock,
)
from toolkit.model.locks.package import Package, python_of
from toolkit.model.tasks.task import Task
from toolkit.model.terms import EVERYTHING
from toolkit.recipe import NEWEST
from toolkit.workspace import Workspace, bundled


@dataclass(frozen=True)
class Solution:
    lock: Lock
    conda_locks: dict[str, str]  # by file name


class Locker:
    """Holds the package indexes, so that the tasks of one run read them once."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.conda = CondaIndex(workspace.store, workspace.mirrors)
        self.pypi = PypiIndex(workspace, self.conda)
        self.debian = DebianIndex(workspace.store, workspace.mirrors, lambda: engine_of(workspace))
        self._one_at_a_time = threading.Lock()

    def solve(self, task: Task, request: Request, old: Lock | None, update: Sequence[str] = ()) -> Solution:
        """`update` names the tools and packages that may move on, or is [EVERYTHING]."""
        with self._one_at_a_time:  # each task prefers what the one before it got
            return _Solve(self, task, request, old, update).run()

    def versions(self, candidate: Candidate, *, sources: bool) -> list[str]:
        if candidate.source == "conda":
            return self.conda.versions(str(candidate.channel), candidate.package)
        if candidate.source == "debian":
            return self.debian.versions(candidate.package)
        return self.pypi.versions(candidate.package, sources=sources)


class _Solve:
    def __init__(self, locker: Locker, task: Task, request: Request, old: Lock | None, update: Sequence[str]) -> None:
        self.locker, self.task, self.former = locker, task, old
        self.workspace = locker.workspace
        self.fresh = EVERYTHING in update
        self.moving = self._packages_named(old, update) if old and not self.fresh else set()
        # Nothing of an edited lock is carried over. Its versions are still preferred, where the index has them.
        self.old = None if old is None or self.fresh or lock_edit(task.lock_folder, old) else old
        self.recipe = self.old.recipe if self.old else NEWEST
        self.asked, self.request = request, request.for_recipe(self.recipe)
        self.base = self.old.base if self.old else Layer(name="base", source="debian", packages=base_lock().base)
        self.reuse = self.old and Reuse(self.old, task.lock_folder, self.request, self.moving)

    def run(self) -> Solution:
        image = lock_container(self.task, self.asked, self.old)
        by_step = self.recipe > 1
        chooser = Chooser(self.request, self._versions, self.old, self.moving, by_step=by_step)
        refuse_leaving_out_tools(self.task, self.request)
        extras, units = chooser.extras(), chooser.units()
        from_debian = _from_debian([*members(units), *extras])
        with workers(1) as pool:
            solving = pool.submit(self._debian, from_debian)
            found = self._environments(chooser, units, extras)
            debian = solving.result()
        placed, parts = found.units, found.solved
        if (needed := _from_debian(members(unit for units in placed.values() for unit in units))) != from_debian:
            debian = self._debian(needed)  # Debian has a pinned version that conda could not solve
        refuse_leaving_out_debian(self.task, self.request, debian.packages)
        if debian.note:
            progress.say(debian.note, self.task.id)

        def packages_in(place: str | None) -> Sequence[Package]:
            return parts[place].packages if place else [*debian.packages, *self.base.packages]

        environments = tuple(_environment(name, part) for name, part in parts.items())
        lock = Lock(
            task=self.task.id,
            recipe=self.recipe,
            platform="linux-64",
            channels=self.request.channels,
            debian_snapshot=debian.snapshot or base_lock().debian_snapshot,
            tools=locked_tools(self.request, placed, packages_in, by_step=by_step),
            environments=environments,
            layers=self._layers(debian.packages, {name: part.packages for name, part in parts.items()}),
            data=tuple(debian.data),
            without=self.request.without,
            build_tools=self.request.build_tools,
            builds=tuple(dict.fromkeys(build for part in parts.values() for build in part.builds)),
        )
        _warn_of_unused_build_tools(lock)
        lock = with_downloads(self.workspace, self.task, lock, self.old, self.moving)
        lock = with_container(lock, image)
        return Solution(lock.sealed(), {each.conda_lock: parts[each.name].conda_lock for each in environments})

    def _versions(self, candidate: Candidate) -> list[str]:
        own = (each for each in self.base.packages if (each.source, each.name) == (candidate.source, candidate.package))
        return [each.version for each in own] or self.locker.versions(candidate, sources=self.recipe > 1)

    def _layers(self, from_debian: list[Package], environments: dict[str, list[Package]]) -> tuple[Layer, ...]:
        if self.recipe > 1:
            return assign_shared(self.base, from_debian, environments, self.old, self._catalogue)
        previous = self.old.layers if self.old else ()
        apart = (layer for name, held in environments.items() if name != MAIN for layer in layers.apart(name, held))
        return (*layers.assign(self.base, [*from_debian, *environments.get(MAIN, ())], previous), *apart)

    @cached_property
    def _others(self) -> dict[str, Lock]:
        return _locks_in(self.task.lock_folder.parent, {self.task.id})

    def _catalogue(self) -> list[Lock]:
        """The bundled tasks count too, so that a new workspace starts with layers that others will have use for."""
        if self.task.spec.container:  # it needs the room for its own layers, and no other task could have the rest
            return []
        return [
            *self._others.values(),
            *_locks_in(bundled().root / "lockfiles", {self.task.id, *self._others}).values(),
        ]

    def _packages_named(self, old: Lock, update: Sequence[str]) -> set[str]:
        known = {package.name: package.name for package in (*old.packages(), *old.data)}
        for tool in old.tools:
            known[tool.name] = canonicalize_name(tool.package) if tool.source == "pypi" else tool.package
        for name in update:
            if name not in known and canonicalize_name(name) not in known:
                raise BadInput(
                    f"the lock of {self.task.id} has no package `{name}`{did_you_mean(name, known)}",
                    remedy="name a tool or a package of the lock, or give --update no name to update them all",
                )
        named = {known.get(name) or known[canonicalize_name(name)] for name in update}
        movable = {each.name for layer in old.layers[1:] for each in layer.packages}
        movable |= {each.name for each in old.data}
        if fixed := sorted(named.intersection(each.name for each in old.base.packages) - movable):
            raise BadInput(
                f"{fixed[0]} belongs to the base, which the toolkit pins as a whole",
                remedy=f"upgrade gtn-toolkit, then run `toolkit lock {self.task.id} --update`",
            )
        return named

    def _debian(self, choices: Sequence[Choice]) -> FromDebian:
        if self.reuse and (kept := self.reuse.debian(choices)):
            return kept
        data = sorted(set(self.request.data_packages))
        if not choices and not data:
            return FromDebian()
        progress.say("solving Debian packages", self.task.id)
        packages, data_packages = self.locker.debian.solve(choices, self.base.packages, data)
        note = ""
        if self.recipe > 1:
            packages, note = without_a_screen(packages, [choice.package for choice in choices])
        return FromDebian(packages, data_packages, self.locker.debian.snapshot, note)

    def _environments(self, chooser: Chooser, units: list[Unit], extras: list[Choice]) -> Environments:
        everything = [Unit("", tuple(extras)), *units]
        if all(choice.candidate.source == "debian" for choice in members(everything)):
            return Environments({MAIN: everything}, {})
        if self.reuse and (kept := self.reuse.environments(everything)):
            return kept
        progress.say("solving conda and PyPI packages", self.task.id)
        solver = EnvironmentSolver(self.locker.pypi, self.request, self._preferred, sources=self.recipe > 1)
        partition = Partition(solver, extras, chooser)
        placed = named(partition.run(units), with_versions=self.recipe > 1)
        for pin, cause in partition.given_up.items():
            progress.say(f"the pin {pin} is given up, because it cannot be installed {cause}", self.task.id)
        parts: dict[str, Solved] = {}
        for name, held in placed.items():
            if choices := [choice for choice in members(held) if choice.candidate.source != "debian"]:
                same = self.reuse and self.reuse.environment(choices)
                parts[name] = same or solver.solve(choices, self._preferred_for(held, parts))
                self._announce(name, choices, parts[name])
        return Environments(placed, parts)

    def _announce(self, name: str, choices: Sequence[Choice], solved: Solved) -> None:
        if name != MAIN:
            tools = ", ".join(dict.fromkeys(f"{c.need.name} {c.pinned or ''}".strip() for c in choices))
            progress.say(f"the environment {name} holds {tools}, in conflict with the other tools", self.task.id)
        if any(choice.any_channel for choice in choices):
            taken = ", ".join(self.locker.conda.against_priority(self.request.channels, solved.packages))
            progress.say(f"the environment {name} is solved without strict channel priority: {taken}", self.task.id)

    def _preferred_for(self, units: Sequence[Unit], solved: dict[str, Solved]) -> list[Package]:
        """What the environment had, then what the task's others have, so that each file is stored once."""
        former = Counter(unit.former for unit in units if unit.former).most_common(1)
        own = self.former.packages_in(former[0][0]) if self.former and former else ()
        beside = (package for part in solved.values() for package in part.packages if not _is_python_2(package))
        return list(dict.fromkeys((*(each for each in own if each.name not in self.moving), *beside, *self._preferred)))

    @cached_property
    def _preferred(self) -> list[Package]:
        """What the lock had, then what the workspace's other locks have on PATH, the most used first."""
        if self.fresh:
            return []
        held = (each for other in self._others.values() for each in other.packages_in(MAIN))
        others = Counter(each.model_copy(update={"environments": ()}) for each in held)
        own = (*self.former.packages_in(MAIN), *self.former.packages("conda", "pypi")) if self.former else ()
        tools = (tool for build in (self.former.builds if self.former else ()) for tool in build.tools)
        known = dict.fromkeys((*own, *tools, *(each for each, _ in others.most_common())))
        return [each for each in known if each.name not in self.moving and not _is_python_2(each)]


def _locks_in(folder: Path, but_for: Collection[str]) -> dict[str, Lock]:
    locks = {}
    for path in sorted(folder.glob(f"*/{FILE}")):
        with suppress(BadInput):  # that task's own commands report it
            if path.parent.name not in but_for and (lock := read_lock(path)):
                locks[path.parent.name] = lock
    return locks


def _from_debian(choices: Iterable[Choice]) -> list[Choice]:
    """Debian has one version of a package, so one choice stands for all its steps."""
    found = {c.need.name: c for c in choices if c.candidate.source == "debian" and not c.need.in_base}
    return sorted(found.values(), key=lambda choice: (choice.need.role == "extra", choice.need.name))


def _warn_of_unused_build_tools(lock: Lock) -> None:
    builds = list(lock.builds)
    for build in builds:
        builds += build.builds
    packages = (*lock.packages(), *(package for build in builds for package in build.packages))
    built = {package.name for package in packages if is_source_archive(package)}
    for name in (name for name in lock.build_tools if canonicalize_name(name) not in built):
        progress.warn(
            f"{lock.task}: packages.build names {name}, which is not built from source{did_you_mean(name, built)}"
        )


def _is_python_2(package: Package) -> bool:
    """What needs it gets it anyway, and nothing else should be drawn to it."""
    return package.name == "python" and package.version.startswith("2.")


def _environment(name: str, part: Solved) -> Environment:
    return Environment(
        name=name,
        prefix=MAIN_PREFIX if name == MAIN else f"{OTHER_PREFIXES}/{name}",
        python=python_of(part.packages),
        conda_lock="conda-lock.yml" if name == MAIN else f"conda-lock.{name}.yml",
        conda_lock_sha256=hash_bytes(part.conda_lock.encode()),
    )
