"""`toolkit pull` against `docker pull` of the same image, from a real registry on loopback."""

import json
import os
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from bench.measure import Figure, measure, medians
from bench.place import Bench
from toolkit.core.files import remove_tree
from toolkit.core.wording import sized
from toolkit.host.engine.discovery import engine_of
from toolkit.host.engine.images import shared_depth
from toolkit.model.records.image import load_image_record

TASK, REGISTRY = "bench-pull", "bench-registry"
_ROUNDS = 3


@contextmanager
def running_registry(bench: Bench) -> Iterator[str]:
    """Debian's docker-registry in a container. Yields its host."""
    bench.write(REGISTRY, [], {"packages": {"debian": ["docker-registry"]}})
    image = json.loads(bench.toolkit("build", REGISTRY, "--json").output)[0]["image"]
    config = {"version": 0.1, "log": {"level": "error"}, "http": {"addr": ":5000"}}
    config |= {"storage": {"filesystem": {"rootdirectory": "/storage"}}}
    serve = ["sh", "-c", 'echo "$0" >/storage/config.yml && exec docker-registry serve /storage/config.yml']
    options = ["--detach", "--publish", "127.0.0.1::5000", "--volume", "/storage"]
    container = measure(["docker", "run", *options, image, *serve, json.dumps(config)], bench.folder).output.strip()
    try:
        host = measure(["docker", "port", container, "5000/tcp"], bench.folder).output.strip()
        for _ in range(300):
            with suppress(requests.ConnectionError):
                requests.get(f"http://{host}/v2/", timeout=30)
                break
            time.sleep(0.1)
        yield host
    finally:
        measure(["docker", "rm", "--force", "--volumes", container], bench.folder)


class Pulls:
    """Before each, the store is empty, and the engine has only the base, on which the registry runs."""

    def __init__(self, bench: Bench, host: str) -> None:
        self.bench, self.host = bench, host
        self.downloaded: dict[str, int] = {}
        self.cpu: dict[str, list[float]] = {}

    def publish(self, compression: str) -> str:
        options = ["--registry", f"{self.host}/{compression}", "--compression", compression, "--allow-unverified"]
        return str(json.loads(self.bench.toolkit("publish", TASK, *options, "--json").output)[0]["image"])

    def by_docker(self, image: str) -> float:
        with self._round("docker"):
            return measure(["docker", "pull", image], self.bench.folder).seconds

    def by_toolkit(self, compression: str) -> float:
        store, registry = str(self.bench.folder / "empty"), f"{self.host}/{compression}"
        with self._round(compression):
            cost = self.bench.toolkit("pull", TASK, "--registry", registry, "--json", TOOLKIT_CACHE_DIR=store)
        self.downloaded[compression] = json.loads(cost.output)[0]["downloaded"]
        return cost.seconds

    @contextmanager
    def _round(self, name: str) -> Iterator[None]:
        self.bench.remove_images(TASK)
        remove_tree(self.bench.folder / "empty")
        ours, base = self._layers(TASK), self._layers(REGISTRY)
        if shared_depth(engine_of(self.bench.workspace), ours) > len(set(ours) & set(base)):
            raise SystemExit(f"the engine holds layers of {TASK}; remove those images first: toolkit prune --all")
        os.sync()  # so that no round pays for the writes of the one before
        before = _busy_seconds()
        yield
        self.cpu.setdefault(name, []).append(_busy_seconds() - before)

    def _layers(self, task: str) -> list[str]:
        record = load_image_record(self.bench.workspace.task(task))
        return record.diff_ids if record else []

    def cpu_of(self, name: str) -> str:
        seconds = statistics.median(self.cpu[name])
        return f" (CPU {seconds:.1f} s)" if seconds else ""


def _busy_seconds() -> float:
    """Of the whole machine, since most of the work is the engine's. It is 0 where there is no /proc."""
    with suppress(OSError):
        user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
        return (user + nice + system) / os.sysconf("SC_CLK_TCK")
    return 0


def figures(pulls: Pulls) -> Iterator[Figure]:
    image = pulls.publish("gzip")
    ours, theirs = medians(_ROUNDS, lambda: pulls.by_toolkit("gzip"), lambda: pulls.by_docker(image))
    detail = f"toolkit {ours:.1f} s{pulls.cpu_of('gzip')}, docker {theirs:.1f} s{pulls.cpu_of('docker')}"
    size = sized(pulls.downloaded["gzip"])
    yield Figure("toolkit pull over docker pull", ours / theirs, "x", at_most=1, detail=f"{size}: {detail}")
    pulls.publish("zstd")
    seconds = pulls.by_toolkit("zstd")
    yield Figure(
        "toolkit pull, zstd, one round", seconds, "s", detail=f"{sized(pulls.downloaded['zstd'])}{pulls.cpu_of('zstd')}"
    )


def pull(folder: Path) -> Iterator[Figure]:
    bench = Bench(folder)
    try:
        bench.write(TASK, ["python", "numpy", "scipy", "pandas"])
        bench.toolkit("build", TASK)
        with running_registry(bench) as host:
            yield from figures(Pulls(bench, host))
    finally:
        for task in (TASK, REGISTRY):
            bench.remove_images(task)
