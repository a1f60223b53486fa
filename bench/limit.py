"""The least that a first build could take: each file unpacked, hashed and compiled once on all cores, and loaded.

It reads no tar header, writes no layer, and runs no install script. The sources to compile are laid out beforehand.
"""

import bz2
import hashlib
import lzma
import os
import shutil
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, wait
from pathlib import Path
from typing import IO, Self, cast

import zstandard
from debian.arfile import ArFile

from toolkit.host.engine.discovery import engine_of
from toolkit.host.engine.images import stages
from toolkit.host.net.packages import stored
from toolkit.layers.cache import LayerCache
from toolkit.layers.plan import make_plan
from toolkit.model.locks.lock import Lock, recipe_of
from toolkit.model.records.image import ImageRecord
from toolkit.recipe.v2 import compiling
from toolkit.recipe.v2.plan import BuildPlan
from toolkit.workspace import Workspace


def _streams(source: str, path: Path) -> Iterator[IO[bytes]]:
    if source == "debian":
        data = ArFile(str(path)).getmembers()[-1]
        yield cast(IO[bytes], lzma.open(cast(IO[bytes], data)) if data.name.endswith(".xz") else data)  # noqa: SIM115
    elif not zipfile.is_zipfile(path):
        yield bz2.open(path)  # noqa: SIM115
    else:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                if source == "pypi":
                    yield archive.open(member)
                elif member.filename.startswith("pkg-"):
                    yield zstandard.ZstdDecompressor(max_window_size=1 << 31).stream_reader(archive.open(member))


def _unpack_and_hash(source: str, path: Path) -> None:
    content = hashlib.sha256()
    for stream in _streams(source, path):
        while chunk := stream.read(1 << 20):
            content.update(chunk)


def _compile(program: str, sources: bytes) -> None:
    compiling.run_compiler(program, sources).check_returncode()


class Limit:
    def __init__(self, workspace: Workspace, lock: Lock) -> None:
        self.workspace, self.lock = workspace, lock
        self._pythons, packages = workspace.root / "pythons", str(workspace.store.packages)
        jobs = cast(BuildPlan, make_plan(lock, lambda package: package.sha256))["bytecode"].values()
        programs: dict[str, str | None] = {}
        self._sources = []
        for job in jobs:
            if (python := job["python"]["sha256"]) not in programs:
                programs[python] = compiling.interpreter(job["python"], job["source"], packages, str(self._pythons))
            if (program := programs[python]) and (sources := compiling.sources_of(job, packages)):
                self._sources.append((program, compiling.as_input(sources)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._pythons, ignore_errors=True)

    def seconds(self, record: ImageRecord) -> float:
        store, started = self.workspace.store, time.perf_counter()
        packages = sorted((p for layer in self.lock.layers[1:] for p in layer.packages), key=lambda p: -p.size)
        with ProcessPoolExecutor(os.cpu_count()) as pool:
            work = [pool.submit(_compile, *each) for each in sorted(self._sources, key=lambda each: -len(each[1]))]
            work += [pool.submit(_unpack_and_hash, each.source, stored(store, each)) for each in packages]
            for done in wait(work).done:
                done.result()
        with stages(engine_of(self.workspace), recipe_of(self.lock)) as loaded:
            loaded.load([(diff_id, LayerCache(store).path(diff_id)) for diff_id in record.diff_ids])
            return time.perf_counter() - started
