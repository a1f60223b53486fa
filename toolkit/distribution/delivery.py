"""An image's layers from a registry to the engine, which takes in the lower ones while the upper ones arrive."""

from collections.abc import Collection, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from pathlib import Path

from toolkit.core import progress
from toolkit.core.concurrency import pause, workers
from toolkit.core.errors import MachineError
from toolkit.distribution.turns import Turns
from toolkit.host.engine import images
from toolkit.host.engine.client import Engine, is_full_disk
from toolkit.host.engine.image_archives import diff_ids
from toolkit.host.registry.client import Manifest, Repository
from toolkit.layers.cache import LayerCache
from toolkit.layers.fetching import UNPACKS_TO, fetch_layer
from toolkit.layers.space import reserved_space
from toolkit.recipe import NEWEST, RECIPES

_AT_ONCE = 6
_WORTH_A_STAGE = 16 << 20  # each load has a cost of its own


class _LayerWanted(Exception):
    """The engine failed, perhaps for want of a layer that it was taken to hold."""


class Delivery:
    def __init__(
        self, engine: Engine, cache: LayerCache, repository: Repository, manifest: Manifest, config: bytes
    ) -> None:
        self.engine, self.cache, self.repository, self.config = engine, cache, repository, config
        self.ids = diff_ids(config)
        self.layers = dict(zip(self.ids, manifest.layers, strict=True))
        self._meters: list[progress.Meter] = []

    def load_as(self, reference: str) -> int:
        """The image gets its name last, when every layer has passed its checks. Returns the bytes downloaded."""
        lacking = images.lacking(self.engine, self.ids)
        try:  # the containerd store must be told the size of each layer, also of one that it holds
            self._load(reference, self.ids if self.engine.uses_containerd_store else lacking, lacking)
        except _LayerWanted:
            self._load(reference, self.ids, lacking)
        return sum(meter.done for meter in self._meters)

    def _load(self, reference: str, needed: Collection[str], lacking: set[str]) -> None:
        stack = [(each, self.cache.path(each) if each in needed else None) for each in self.ids]
        absent = [each for each, path in dict(stack).items() if path and not path.exists()]
        size = sum(self.repository.remote(self.layers[each]).size or 0 for each in absent)
        room = size * UNPACKS_TO
        needs = [(self.cache.store.root, size + room), (self.engine.data_folder, 2 * room)]
        with (
            reserved_space(f"pulling {self.repository}", needs),
            images.stages(self.engine, RECIPES[NEWEST]) as stages,
            workers(2) as pool,
        ):
            held = min(map(self.ids.index, lacking), default=len(stack))
            loads: list[Future[str]] = []  # while the engine unpacks one, it receives the next
            with self._fetching(needed, size) as fetches:
                for depth in self._depths(fetches):
                    fresh = (path for each, path in stack[held:depth] if path and each in lacking)
                    if sum(path.stat().st_size for path in fresh) >= _WORTH_A_STAGE:
                        below, held, loads = loads, depth, [pool.submit(stages.load, stack[:depth], held, loads)]
                        with _sending(stack):
                            for load in below:
                                load.result()
            with _sending(stack):
                images.load(self.engine, reference, self.config, [path for _, path in stack], held, loads)

    @contextmanager
    def _fetching(self, needed: Collection[str], size: int) -> Iterator[dict[str, Future[None]]]:
        """Bottom first, which is the order in which the engine can use them."""
        with progress.meter(f"{self.repository}: downloading", size) as meter, workers(_AT_ONCE) as pool:
            self._meters.append(meter)
            turns = Turns()
            yield {
                each: pool.submit(fetch_layer, self.cache, self.repository, each, layer, meter, turns.of(depth))
                for depth, (each, layer) in enumerate(self.layers.items())
                if each in needed
            }

    def _depths(self, fetches: dict[str, Future[None]]) -> Iterator[int]:
        """How many layers from the bottom are ready, time and again until all are. The first failure is raised."""
        while True:
            pause()
            pending = {each: future for each, future in fetches.items() if not future.done()}
            for each in fetches.keys() - pending.keys():
                fetches[each].result()
            if not pending:
                return
            yield min(map(self.ids.index, pending))
            wait(pending.values(), return_when=FIRST_COMPLETED)


@contextmanager
def _sending(stack: list[tuple[str, Path | None]]) -> Iterator[None]:
    try:
        yield
    except MachineError as error:
        if all(path for _, path in stack) or is_full_disk(str(error)):
            raise
        raise _LayerWanted from error
