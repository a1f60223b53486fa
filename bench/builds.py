"""Build times, against the usual way and against the limit."""

import json
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bench.limit import Limit
from bench.measure import Figure
from bench.place import Bench
from bench.usual import Usual, usual_way
from toolkit.host.engine.discovery import engine_of
from toolkit.host.engine.images import shared_depth, stages
from toolkit.layers.cache import LayerCache
from toolkit.layers.plan import bytecode_archives
from toolkit.model.locks.lock import Lock, recipe_of
from toolkit.model.records.image import ImageRecord, RecordedLayer, load_image_record

CONDA_TOOLS = ["python", "numpy", "pandas", "scipy", "scikit-learn", "matplotlib"]
_ROUNDS = 3


class Race:
    """One task's builds. Before each, the store and the engine forget what it is not to start with."""

    def __init__(self, bench: Bench, task: str, added: str) -> None:
        self.bench, self.task, self.added = bench, task, added
        self.cache, self.engine = LayerCache(bench.workspace.store), engine_of(bench.workspace)
        self.lock = bench.lock(task)
        bench.toolkit("build", task)  # to record the digest, and fetch the packages
        self.record = self._record(task)
        bench.remove_images(task)
        # Both ways start with the layers of the usual way's base at hand.
        self._at_hand = shared_depth(self.engine, self.record.diff_ids)
        if self._at_hand and self.record.layers[self._at_hand - 1] not in self._record("bench-usual").layers:
            raise SystemExit(f"the engine holds layers of {task}; remove those images first: toolkit prune --all")
        self._files = {path: path.read_bytes() for path in bench.folder.glob(f"*/{task}/**/*") if path.is_file()}
        self._rubric = bench.folder / "tasks" / task / "rubric.json"
        shared = {layer.name for layer in self.lock.layers[1:] if layer.name != f"{layer.source}-tools"}
        self.shared = [layer for layer in self.record.layers if layer.name in shared]
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def _record(self, task: str) -> ImageRecord:
        if (record := load_image_record(self.bench.workspace.task(task))) is None:
            raise SystemExit(f"{task} was not built")
        return record

    def _forget(self, lock: Lock, record: ImageRecord, but_for: list[RecordedLayer]) -> None:
        self.bench.remove_images(self.task)
        for layer in record.layers[self._at_hand :]:
            if layer not in but_for:
                self.cache.path(layer.diff_id).unlink(missing_ok=True)
        for name in bytecode_archives(lock):
            (self.cache.store.packages / name).unlink(missing_ok=True)

    def _build(self, title: str) -> None:
        self.seconds[title].append(self.bench.toolkit("build", self.task).seconds)

    def round(self, usual: Usual, limit: Limit) -> None:
        self._forget(self.lock, self.record, self.shared)
        self._build("in store")
        self._forget(self.lock, self.record, self.shared)
        with stages(self.engine, recipe_of(self.lock)) as other:
            held = dict.fromkeys((*self.record.layers[: self._at_hand], *self.shared))
            other.load([(layer.diff_id, self.cache.path(layer.diff_id)) for layer in held])
            self._build("in engine")
        self.bench.remove_images(self.task)
        self.seconds["limit"].append(limit.seconds(self.record))
        self._forget(self.lock, self.record, [])
        self.seconds["usual"].append(usual.build(self.lock).seconds)
        self._build("first")

        rubric = json.loads(self._rubric.read_text())
        rubric["expected_steps"].append({"id": "added", "primary_tools": [self.added]})
        self._rubric.write_text(json.dumps(rubric))
        grown = self.bench.lock(self.task)
        self.seconds["usual, added"].append(usual.build(grown).seconds)
        self._build("added")
        self._forget(grown, self._record(self.task), list(self.record.layers))
        usual.forget()
        for path, content in self._files.items():
            path.write_bytes(content)

    def figures(self, title: str, at_least: float) -> Iterator[Figure]:
        seconds = {name: statistics.median(each) for name, each in self.seconds.items()}

        def ratio(name: str, one: str, other: str, **target: float) -> Figure:
            detail = f"{one} {seconds[one]:.1f} s, {other} {seconds[other]:.1f} s"
            least, most = target.get("at_least"), target.get("at_most")
            return Figure(f"{title}: {name}", seconds[one] / seconds[other], "x", least, most, detail)

        yield ratio("first build", "usual", "first", at_least=at_least)
        yield ratio("over the limit", "first", "limit", at_most=1.5)
        yield ratio("shared in the store", "usual", "in store", at_least=10)
        yield ratio("and in the engine", "usual", "in engine")
        yield ratio(f"{self.added} added", "usual, added", "added", at_least=30)


def _race(bench: Bench, base_image: str, task: str, added: str) -> Race:
    race = Race(bench, task, added)
    with (
        usual_way(bench.workspace, base_image, bench.folder / f"usual-{task}") as usual,
        Limit(bench.workspace, race.lock) as limit,
    ):
        for _ in range(_ROUNDS):
            race.round(usual, limit)
            print(task, {name: round(each[-1], 1) for name, each in race.seconds.items()}, file=sys.stderr, flush=True)
    return race


def builds(folder: Path) -> Iterator[Figure]:
    bench = Bench(folder)
    bench.write("bench-usual", [], {"packages": {"debian": ["apt"], "conda": ["micromamba"]}})
    bench.write("bench-conda", CONDA_TOOLS)
    try:
        helps = (bench.toolkit("--help").seconds for _ in range(9))
        yield Figure("toolkit --help", statistics.median(helps), "s", at_most=0.3)
        base_image = json.loads(bench.toolkit("build", "bench-usual", "--json").output)[0]["image"]
        idle = (bench.toolkit("build", "bench-usual").seconds for _ in range(7))
        yield Figure("build, nothing changed", statistics.median(idle), "s", at_most=1)
        yield from _race(bench, base_image, bench.copy("mapping"), "seqtk").figures("mapping", 3)
        race = _race(bench, base_image, "bench-conda", "jq")
        yield from race.figures(f"{len(list(race.lock.packages('conda')))} from conda", 4)
    finally:
        for task in ("bench-mapping", "bench-conda", "bench-usual"):
            bench.remove_images(task)
