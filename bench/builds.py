"""Build times against the usual way, start-up time, and memory."""

import hashlib
import json
import random
import shutil
import statistics
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import zstandard

from bench.measure import REPOSITORY, TOOLKIT, Cost, Figure, measure, ratio
from bench.usual import usual_way
from toolkit.host.engine.discovery import engine_of
from toolkit.layers.cache import LayerCache
from toolkit.model.locks.lock import Lock, load_lock
from toolkit.model.records.image import load_image_record
from toolkit.recipe.v1.tarstream import TarEntry, TarWriter, file_entry
from toolkit.workspace import Workspace

CONDA_TOOLS = ["python", "numpy", "pandas", "scipy", "scikit-learn", "matplotlib"]


class Bench:
    """A workspace in `folder`, with a store of its own. Its task ids start with `bench-`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / "tasks").mkdir(parents=True)
        (folder / "toolkit.toml").write_text('cache_dir = "store"\ncontainer_engine = "running"\n')
        self.workspace = Workspace(folder)
        # This image also keeps the base in the engine: both ways start with theirs at hand.
        self.write("bench-usual", [], {"packages": {"debian": ["apt"], "conda": ["micromamba"]}})
        self.base = self.toolkit("build", "bench-usual", "--json")

    def toolkit(self, *arguments: str, **variables: str) -> Cost:
        return measure([TOOLKIT, *arguments], self.folder, (0,), **variables)

    def write(self, task: str, tools: list[str], spec: dict[str, Any] | None = None) -> None:
        (self.folder / "tasks" / task).mkdir(exist_ok=True)
        rubric = {"expected_steps": [{"id": "all", "primary_tools": tools}]}
        (self.folder / "tasks" / task / "rubric.json").write_text(json.dumps(rubric))
        (self.folder / "tasks" / task / "task.yml").write_text(json.dumps(spec or {}))

    def lock(self, task: str) -> Lock:
        self.toolkit("lock", task)
        lock = load_lock(self.workspace.task(task))
        if lock is None:
            raise SystemExit(f"{task} has no lock")
        return lock

    def remove_images(self, task: str) -> None:
        engine = engine_of(self.workspace)
        for image in engine.api.images(filters={"label": f"org.gtn-toolkit.task={task}"}):
            engine.api.remove_image(image["Id"], force=True)

    def refuse_head_start(self, task: str) -> None:
        """An engine that holds the task's layers already would flatter the toolkit."""
        from toolkit.host.engine.images import shared_depth

        record = load_image_record(self.workspace.task(task))
        if record and shared_depth(engine_of(self.workspace), record.diff_ids) > 1:
            raise SystemExit(f"the engine holds layers of {task}; remove those images first: toolkit prune --all")

    def forget_layers(self, task: str) -> None:
        self.remove_images(task)
        record = load_image_record(self.workspace.task(task))
        for diff_id in record.diff_ids[1:] if record else ():
            LayerCache(self.workspace.store).path(diff_id).unlink(missing_ok=True)

    def against_usual(self, title: str, task: str, added: str, at_least: float) -> Iterator[Figure]:
        """The first build of a lock whose digest is recorded, then a build after one more tool is locked."""
        rubric_file = self.folder / "tasks" / task / "rubric.json"
        base_image = json.loads(self.base.output)[0]["image"]
        try:
            with usual_way(self.workspace, base_image, self.folder / f"usual-{task}") as usual:
                self.refuse_head_start(task)
                lock = self.lock(task)
                theirs = usual.build(lock)
                yield ratio(f"first build, {title}", theirs, self.toolkit("build", task), at_least)
                if task == "mapping":
                    idle = statistics.median(self.toolkit("build", task).seconds for _ in range(7))
                    yield Figure("build mapping, nothing changed", idle, "s", at_most=1)
                rubric = json.loads(rubric_file.read_text())
                rubric["expected_steps"].append({"id": "added", "primary_tools": [added]})
                rubric_file.write_text(json.dumps(rubric))
                theirs = usual.build(self.lock(task))
                yield ratio(f"{added} added, {title}", theirs, self.toolkit("build", task), 10)
        finally:
            self.remove_images(task)


def builds(folder: Path) -> Iterator[Figure]:
    bench = Bench(folder)
    try:
        yield Figure(
            "toolkit --help", statistics.median(bench.toolkit("--help").seconds for _ in range(9)), "s", at_most=0.3
        )
        bench.write("bench-conda", CONDA_TOOLS)
        bench.toolkit("build", "bench-conda")
        bench.forget_layers("bench-conda")
        count = len(list(bench.lock("bench-conda").packages("conda")))
        yield from bench.against_usual(f"{count} conda packages", "bench-conda", "jq", 4)
        for part in ("tasks", "lockfiles"):
            shutil.copytree(REPOSITORY / part / "mapping", folder / part / "mapping")
        yield from bench.against_usual("mapping", "mapping", "seqtk", 2)
        yield _large_image(bench)
    finally:
        for task in ("bench-conda", "bench-large", "bench-usual"):
            bench.remove_images(task)


def _large_image(bench: Bench) -> Figure:
    """One package of 5 GB: a 2 GB file with a prefix in it to replace, and 3,000 files of 1 MB."""
    block, placeholder = random.Random(0).randbytes(1_000_000), "/opt/placeholder" + "_" * 200
    index = {"name": "large", "version": "1", "build": "0", "build_number": 0, "depends": [], "subdir": "noarch"}
    paths = {"paths": [{"_path": "lib/large", "prefix_placeholder": placeholder, "file_mode": "binary"}]}
    parts = {
        "info": [
            file_entry(f"info/{name}.json", json.dumps(value).encode())
            for name, value in (("index", index), ("paths", paths))
        ],
        "pkg": [
            TarEntry(
                "lib/large",
                size=2000 * len(block),
                data=[placeholder.encode().ljust(len(block), b"\0")] + [block] * 1999,
            ),
            *(file_entry(f"share/large/{number}", block) for number in range(3000)),
        ],
    }
    package = bench.folder / "mirror/conda-forge/noarch/large-1-0.conda"
    package.parent.mkdir(parents=True)
    with zipfile.ZipFile(package, "w") as archive:
        for part, entries in parts.items():
            with (
                archive.open(f"{part}-large.tar.zst", "w") as member,
                zstandard.ZstdCompressor(3).stream_writer(member) as stream,
            ):
                writer = TarWriter(stream.write)
                writer.add_all(entries)
                writer.close()
    record = index | {"sha256": hashlib.sha256(package.read_bytes()).hexdigest(), "size": package.stat().st_size}
    package.with_name("repodata.json").write_text(json.dumps({"packages.conda": {package.name: record}}))
    bench.write("bench-large", [], {"packages": {"conda": ["large"]}})
    cost = bench.toolkit("build", "bench-large", "--json", TOOLKIT_CONDA_MIRROR=str(bench.folder / "mirror"))
    size = json.loads(cost.output)[0]["size"] / 1e9
    return Figure(
        f"peak memory, building a {size:.1f} GB image", cost.peak_mb, "MB", at_most=500, detail=f"{cost.seconds:.0f} s"
    )
