"""Bytecode in the store: an archive for each package and Python, kept among the packages."""

import time
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, InvalidStateError, wait
from contextlib import suppress
from pathlib import Path
from typing import cast

from toolkit.core import progress
from toolkit.core.checksums import is_unchanged, note_checksum
from toolkit.core.concurrency import pause
from toolkit.core.wording import counted
from toolkit.host.engine.client import Engine
from toolkit.host.store import admit
from toolkit.layers import steps
from toolkit.layers.cache import LayerCache
from toolkit.recipe import Recipe
from toolkit.recipe.v1.plan import BuildPlan, PlanLayer
from toolkit.recipe.v2 import plan as v2


def _archives(layer: PlanLayer) -> list[str]:
    compiled = cast(v2.PlanLayer, layer).get("compiled", {})
    return [name for by_prefix in compiled.values() for name in by_prefix.values()]


class Compilation:
    """What some layers lack. One container compiles it all, and each layer goes on as soon as it has its own."""

    def __init__(self, cache: LayerCache, recipe: Recipe, plan: BuildPlan, layers: Iterable[PlanLayer]) -> None:
        self.store, self.recipe, self.plan = cache.store, recipe, plan
        names = (name for layer in layers for name in _archives(layer))
        self.jobs: Mapping[str, v2.PlanBytecode] = {
            name: cast(v2.BuildPlan, plan)["bytecode"][name]
            for name in names
            if not (cache.reuse and is_unchanged(self.store.packages / name))
        }
        self._archives: dict[str, Future[None]] = {name: Future() for name in self.jobs}

    def run(self, engine: Engine, image: str, task: str) -> None:
        started, said = time.monotonic(), bytearray()
        try:
            with self.store.scratch() as scratch:

                def take(output: bytes) -> None:
                    *lines, said[:] = (said + output).split(b"\n")
                    for line in (each.decode(errors="replace") for each in lines):
                        if line in self.jobs:
                            self._keep(scratch / steps.OUT / line)
                        elif (version := line.removeprefix(v2.NO_COMPILER)) != line:
                            progress.warn(f"Python {version} does not start on its own, so it gets no bytecode", task)

                plan = cast(BuildPlan, {**self.plan, "bytecode": self.jobs})
                steps.run_recipe(engine, image, self.recipe, plan, "bytecode", scratch, self.jobs, take)
                progress.say(
                    f"bytecode of {counted(len(self.jobs), 'package')}, {time.monotonic() - started:.1f} s", task
                )
        except BaseException as error:
            self.abandon(error)

    def _keep(self, archive: Path) -> None:
        target = self.store.packages / archive.name
        with self.store.lock(str(target)):
            note_checksum(archive, target)
            admit(archive, target)
        with suppress(InvalidStateError):  # the build has failed meanwhile
            self._archives[archive.name].set_result(None)

    def abandon(self, error: BaseException) -> None:
        """The layers that still wait get this error."""
        for archive in self._archives.values():
            with suppress(InvalidStateError):
                archive.set_exception(error)

    def wait_for(self, layer: PlanLayer) -> None:
        for archive in filter(None, map(self._archives.get, _archives(layer))):
            while wait([archive], 0.1).not_done:
                pause()
            archive.result()
