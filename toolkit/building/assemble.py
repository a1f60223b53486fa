"""Making the layers of a lock and loading them into the engine as one image."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import cast

from toolkit.building.container import on_container
from toolkit.core import progress
from toolkit.core.concurrency import in_parallel, workers
from toolkit.core.wording import sized
from toolkit.host.engine import images
from toolkit.host.engine.discovery import engine_of
from toolkit.host.net.packages import fetch_packages, stored
from toolkit.layers import steps
from toolkit.layers.bytecode import Compilation
from toolkit.layers.cache import BuiltLayer, LayerCache, Made
from toolkit.layers.downloads import fetch_downloads
from toolkit.layers.plan import make_plan
from toolkit.layers.sequence import FINISH, Step, sequence
from toolkit.layers.space import layer_size, reserved_space
from toolkit.model.locks.lock import Lock, recipe_of
from toolkit.model.locks.package import Package
from toolkit.model.records.image import ImageRecord, RecordedLayer, configuration
from toolkit.model.records.image_names import digest_of
from toolkit.recipe.v1.plan import PlanLayer
from toolkit.workspace import Workspace

_WITH_BASE = 2  # the layers on which bytecode is compiled


class Assembly:
    def __init__(self, workspace: Workspace, lock: Lock, cache: LayerCache) -> None:
        self.workspace, self.lock, self.engine = workspace, lock, engine_of(workspace)
        self.cache, self.recipe = cache, recipe_of(lock)
        self.plan = make_plan(lock, lambda package: package.sha256)
        self.steps = sequence(lock, self.plan)
        self.cached = in_parallel(lambda step: cache.find(self.recipe, step.inputs), self.steps, 4)
        self.missing = [step for step, found in zip(self.steps, self.cached, strict=True) if not found]
        layers = (step.planned for step in self.missing if step.planned)
        self.compilation = Compilation(cache, self.recipe, self.plan, layers)

    def run(self) -> ImageRecord:
        with images.stages(self.engine, self.recipe) as stages, self._fetched():
            built = self._layers(stages)
            made_from = [[layer.diff_id for layer in built], self.plan]
            built.append(self._make(FINISH, made_from, lambda to: self._run(self._stage(stages, built), FINISH, to)))
            names = [*(step.name for step in self.steps), FINISH]
            names, built = on_container(self.workspace, self.lock, self.cache, names, built)
            ids, last = [layer.diff_id for layer in built], built[-1]
            config = configuration(self.lock, ids, last.variables)
            record = ImageRecord(
                task=self.lock.task,
                lock=self.lock.fingerprint,
                digest=digest_of(config),
                layers=tuple(
                    RecordedLayer(name=name, diff_id=layer.diff_id, size=layer.path.stat().st_size)
                    for name, layer in zip(names, built, strict=True)
                ),
                variables=dict(sorted(last.variables.items())),
            )
            paths = [layer.path for layer in built]
            images.load(self.engine, record.reference, config, paths)
        return record.sealed()

    @contextmanager
    def _fetched(self) -> Iterator[None]:
        """The packages are in the store, and room is kept for the layers."""
        store, missing = self.workspace.store, [step.locked for step in self.missing if step.locked]
        pythons = {job["python"]["sha256"] for job in self.compilation.jobs.values() if job["source"] != "debian"}
        packages = [package for layer in missing for package in layer.packages]
        packages += [package for package in self.lock.packages("conda") if package.sha256 in pythons]
        downloads = sum(package.size for package in packages if not stored(store, package).exists())
        downloads += sum(each.size for each in self.lock.downloads) * 5  # with what it unpacks to
        held = images.shared_depth(self.engine, [layer.diff_id if layer else "" for layer in self.cached])
        # While an image loads, the engine holds each new layer twice.
        in_engine = 2 * sum(layer_size(step.locked) for step in self.steps[held:] if step.locked)
        in_store = downloads + sum(map(layer_size, missing))
        needs = [(store.root, in_store), (self.engine.data_folder, in_engine)]
        with reserved_space(f"building {self.lock.task}", needs):
            store.packages.mkdir(parents=True, exist_ok=True)
            self._fetch(packages)
            fetch_downloads(self.workspace, self.lock)
            yield

    def _fetch(self, packages: Iterable[Package]) -> None:
        workspace = self.workspace
        fetch_packages(workspace.store, workspace.mirrors, packages, self.lock.debian_snapshot, self.lock.task)

    def _layers(self, stages: images.Stages) -> list[BuiltLayer]:
        """All but the last. While they are streamed and compiled, the engine takes in those that are ready."""
        built: list[BuiltLayer] = []
        with workers(min(8, (os.cpu_count() or 1) + 1)) as streams, workers(2) as containers:
            making = {step.name: streams.submit(self._stream, step) for step in self.missing if step.runs_on is None}
            try:
                for step, found in zip(self.steps, self.cached, strict=True):
                    if self.compilation.jobs and len(built) == _WITH_BASE:
                        containers.submit(self.compilation.run, self.engine, self._stage(stages, built), self.lock.task)
                    for due in (each for each in self.missing if each.runs_on == len(built)):
                        run = partial(self._run, self._stage(stages, built), due.name)
                        making[due.name] = containers.submit(self._make, due.name, due.inputs, run)
                    if built and not found and not making[step.name].done():
                        self._stage(stages, built)
                    built.append(found or making[step.name].result())
            except BaseException as error:
                self.compilation.abandon(error)
                raise
        return built

    def _stream(self, step: Step) -> BuiltLayer:
        layer = cast(PlanLayer, step.planned)
        self.compilation.wait_for(layer)
        return self._make(step.name, step.inputs, partial(steps.stream, self.cache, self.recipe, layer))

    def _make(self, name: str, inputs: object, make: Callable[[Path], Made]) -> BuiltLayer:
        def timed(scratch: Path) -> Made:
            started = time.monotonic()
            made = make(scratch)
            size = sized((scratch / "layer.tar").stat().st_size)
            progress.say(f"layer {name}, {size}, {time.monotonic() - started:.1f} s", self.lock.task)
            return made

        return self.cache.get(self.recipe, inputs, timed)

    def _stage(self, stages: images.Stages, layers: list[BuiltLayer]) -> str:
        return stages.load([each.located for each in layers or [steps.seed_layer(self.cache, self.lock.base.packages)]])

    def _run(self, image: str, step: str, scratch: Path) -> Made:
        try:
            return steps.run_step(self.engine, image, self.recipe, self.plan, step, scratch)
        except steps.PackageNeeded:
            self._fetch(self.lock.packages())
            return steps.run_step(self.engine, image, self.recipe, self.plan, step, scratch)
