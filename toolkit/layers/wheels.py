"""Wheels from source archives: each is built once, in a container with no network, and kept among the packages."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from toolkit.core import progress
from toolkit.core.checksums import is_unchanged, note_checksum
from toolkit.core.errors import FREE_SPACE, CheckFailed, MachineError
from toolkit.host.engine import containers, images
from toolkit.host.engine.client import is_full_disk
from toolkit.host.engine.containers import ContainerSpec
from toolkit.host.engine.discovery import engine_of
from toolkit.host.mounts import Mount
from toolkit.host.net.download import WrongContent, is_whole
from toolkit.host.net.git import archive_commit
from toolkit.host.net.packages import fetch_packages, stored
from toolkit.host.store import admit
from toolkit.layers import steps
from toolkit.layers.cache import LayerCache, Made
from toolkit.layers.plan import make_plan, write_recipe
from toolkit.layers.sequence import sequence
from toolkit.model.locks.builds import SourceBuild, builds_in
from toolkit.model.locks.lock import Layer, Lock, Locked, recipe_of
from toolkit.model.locks.package import Package
from toolkit.model.locks.repositories import locked_repository
from toolkit.recipe import module_of
from toolkit.recipe.v2.sources import Job
from toolkit.workspace import Workspace

_LINES_SHOWN = 15


class WheelBuilder:
    def __init__(
        self, workspace: Workspace, base: Sequence[Package], snapshot: str, task: str = "", *, reuse: bool = True
    ) -> None:
        self.workspace, self.store = workspace, workspace.store
        self.snapshot, self.task, self.reuse = snapshot, task, reuse
        layers = (Layer(name="base", source="debian", packages=tuple(base)),)
        self.base = Lock(task=task, recipe=2, platform="linux-64", channels=(), debian_snapshot=snapshot, layers=layers)
        self._base_plan = make_plan(self.base, lambda package: package.sha256)
        self._built: set[Path] = set()

    def wheel(self, archive: Package, build: SourceBuild) -> Path:
        target = self.store.packages / build.wheel
        with self.store.lock(str(target)):
            if target not in self._built and not (self.reuse and is_unchanged(target)):
                progress.say(f"building {archive.name} {archive.version} from source", self.task)
                started = time.monotonic()
                self._fetch([archive])
                with self.run(f"{archive.name} {archive.version}", build, "wheel") as result:
                    note_checksum(result, target)
                    admit(result, target)
                progress.say(f"wheel {archive.name}, {time.monotonic() - started:.1f} s", self.task)
                self._built.add(target)
        return target

    @contextmanager
    def run(self, title: str, build: SourceBuild, goal: str, installed: Sequence[str] = ()) -> Iterator[Path]:
        """Yields the file that the recipe wrote. `title` is the package's name, and perhaps its version."""
        for inner in build.builds:
            self.wheel(next(each for each in build.packages if each.sha256 == inner.source), inner)
        self._fetch(build.packages)
        engine, recipe = engine_of(self.workspace), recipe_of(self.base)
        job: Job = {"build": build.planned(lambda each: each.sha256), "goal": goal, "installed": list(installed)}
        with self.store.scratch() as scratch, self._base_image() as image:
            work, result, inside = scratch / "work", scratch / "result", recipe.MOUNTED_AT
            write_recipe(recipe, self._base_plan, work)
            (work / "job.json").write_text(json.dumps(job))
            for path in (result, work / "result"):
                path.touch()
            mounts = [
                Mount(work, inside),
                Mount(self.store.packages, f"{inside}/packages"),
                Mount(result, f"{inside}/result", writable=True),  # one file, which the build cannot make a link
            ]
            command = ["/usr/bin/python3", "-BSs", "-m", f"{module_of(recipe)}.sources"]
            spec = ContainerSpec(image, command, scratch / "log", mounts, workdir=inside)
            if status := containers.run(engine, spec).status:
                said = containers.tail(spec.log, _LINES_SHOWN)
                if is_full_disk(said):
                    raise MachineError(f"the disk filled up while {title} was built", remedy=FREE_SPACE)
                if status > 128:
                    raise engine.failure(f"build {title}", f"its container was killed by signal {status - 128}")
                raise _failure(title, goal, spec.log)
            yield result

    def _fetch(self, packages: Sequence[Package]) -> None:
        self.store.packages.mkdir(parents=True, exist_ok=True)
        fetch_packages(self.store, self.workspace.mirrors, packages, self.snapshot, self.task)

    @contextmanager
    def _base_image(self) -> Iterator[str]:
        """Of the same layers that a task's image starts with."""
        engine, recipe, plan = engine_of(self.workspace), recipe_of(self.base), self._base_plan
        files, scripts = sequence(self.base, plan)
        with LayerCache(self.store).in_use() as cache, images.stages(engine, recipe) as stages:
            if (first := cache.find(recipe, files.inputs)) is None:
                self._fetch(self.base.base.packages)
                first = cache.get(recipe, files.inputs, partial(steps.stream, cache, recipe, plan["layers"][0]))

            def run_scripts(scratch: Path) -> Made:
                return steps.run_step(engine, stages.load([first.located]), recipe, plan, scripts.name, scratch)

            yield stages.load([first.located, cache.get(recipe, scripts.inputs, run_scripts).located])


def _failure(title: str, goal: str, log: Path) -> CheckFailed:
    """A compiler's first error comes long before the backend's last words."""
    last = containers.tail(log, _LINES_SHOWN).splitlines()
    first = next((line for line in containers.tail(log, 1000).splitlines() if " error: " in line[2:]), None)
    return CheckFailed(
        f"{title} could not be built from source" if goal == "wheel" else f"{title} could not tell its requirements",
        *((first, "| ...") if first and first not in last else ()),
        *last,
        remedy=f"the build has no network; add the tools that it lacks under `packages.build.{title.split()[0]}` in "
        "task.yml,\nor take another version, or take the package from conda",
    )


def build_wheels(workspace: Workspace, locked: Locked, cache: LayerCache) -> list[Path]:
    """The wheel of each source archive of the lock, in the store."""
    lock = locked.lock
    if not lock.builds:
        return []
    _fetch_repositories(workspace, locked)
    builder = WheelBuilder(workspace, lock.base.packages, lock.debian_snapshot, lock.task, reuse=cache.reuse)
    pairs = (pair for each in lock.environments for pair in builds_in(lock.packages_in(each.name), lock.builds))
    return list(dict.fromkeys(builder.wheel(archive, build) for archive, build in pairs))


def _fetch_repositories(workspace: Workspace, locked: Locked) -> None:
    for package in locked.lock.packages("pypi"):
        repository = locked_repository(package, locked.task.spec.packages.pypi)
        if repository and not is_whole(stored(workspace.store, package), {"sha256": package.sha256}):
            found = archive_commit(workspace.store, package.name, repository).sha256
            if found != package.sha256:
                raise WrongContent(
                    f"the commit of {package.name} does not have the locked files",
                    f"expected sha256 {package.sha256}\nfound    sha256 {found}",
                    remedy="check its address in task.yml",
                )
