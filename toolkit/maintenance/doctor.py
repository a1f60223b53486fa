"""What this machine has, what it lacks, and how to get it."""

import os
import platform
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit
from urllib.request import url2pathname

from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import EXPECTED, FREE_SPACE, ToolkitError, explained, redact
from toolkit.core.wording import sized
from toolkit.host.engine.client import Engine
from toolkit.host.engine.discovery import engine_of, find_running
from toolkit.host.engine.podman import missing_for_rootless
from toolkit.host.net import http
from toolkit.host.programs import is_installed
from toolkit.maintenance.probe import probe_mount
from toolkit.model.locks.base import SUITE, base_lock
from toolkit.workspace import Workspace

_COMFORTABLE_DISK = 10 * 10**9
_GET_AN_ENGINE = "install Docker or Podman and start it, or set DOCKER_HOST to its socket"


@dataclass(frozen=True)
class Diagnosis:
    check: str
    status: Literal["ok", "warning", "missing"]
    detail: str
    fix: str | None = None

    def __str__(self) -> str:
        text = f"{self.detail}\nfix: {self.fix}" if self.fix else self.detail
        return f"{self.status:9}{self.check:15}{textwrap.indent(text, ' ' * 24).lstrip()}"


def diagnose(workspace: Workspace, *, network: bool) -> Iterator[Diagnosis]:
    yield Diagnosis("python", "ok", sys.version.split()[0])
    yield from _guarded("store", lambda: _store(workspace))
    yield from _guarded("engine", lambda: _engine(workspace))
    if data := workspace.settings.data_dir:
        is_there = os.path.isdir(data) and os.access(data, os.R_OK | os.X_OK)
        yield Diagnosis(
            "data folder", "ok" if is_there else "missing", str(data), None if is_there else "correct TOOLKIT_DATA_DIR"
        )
    if network:
        yield from _guarded("mirrors", lambda: _mirrors(workspace))


def _guarded(check: str, examine: Callable[[], Iterator[Diagnosis]]) -> Iterator[Diagnosis]:
    try:
        yield from examine()
    except EXPECTED as error:
        failure = explained(error)
        detail = "\n".join([failure.headline, *failure.details])
        yield Diagnosis(check, "missing", redact(detail), redact(failure.remedy) or None)


def _store(workspace: Workspace) -> Iterator[Diagnosis]:
    free = shutil.disk_usage(workspace.store.session).free
    detail = f"{workspace.store.root}, {sized(free)} free"
    yield (
        Diagnosis("store", "ok", detail)
        if free >= _COMFORTABLE_DISK
        else Diagnosis("store", "warning", detail, FREE_SPACE)
    )


def _engine(workspace: Workspace) -> Iterator[Diagnosis]:
    choice = workspace.settings.container_engine
    engine, tried = (None, []) if choice == "private" else find_running(workspace.store)
    if engine is None:
        tried = list(map(redact, tried))
        detail = "\n".join(["none is running; tried:", *tried]) if tried else "the settings ask for the private Podman"
        if (sys.platform, platform.machine()) != ("linux", "x86_64") or choice == "running":
            yield Diagnosis("engine", "missing", detail, _GET_AN_ENGINE)
        elif lacking := missing_for_rootless():
            yield Diagnosis("engine", "missing", f"{detail}\nthe private Podman cannot run: {lacking}", _GET_AN_ENGINE)
        elif not is_installed(workspace.store, "podman"):
            yield Diagnosis(
                "engine", "warning", f"{detail}\nthe private Podman will be installed on first use", _GET_AN_ENGINE
            )
        else:
            engine = engine_of(workspace)
    if engine is not None:
        yield from _abilities(engine)
        yield from _guarded("container", lambda: _container(engine))


def _container(engine: Engine) -> Iterator[Diagnosis]:
    probe_mount(engine)
    yield Diagnosis("container", "ok", "one started, and wrote to a mount")


def _abilities(engine: Engine) -> Iterator[Diagnosis]:
    yield Diagnosis(
        "engine",
        "ok",
        f"{engine.name}{', rootless' if engine.is_rootless else ''} ({engine.origin}, {redact(engine.address)})",
    )
    if engine.architecture != "amd64":
        detail = f"the engine runs linux/{engine.architecture}, and the images are for linux/amd64"
        yield Diagnosis(
            "platform", "warning", detail, "they need emulation: Rosetta in Docker Desktop, or qemu-user-static"
        )
    if not engine.info.get("MemoryLimit"):
        yield Diagnosis("limits", "warning", "the engine cannot limit memory", "use cgroup v2 with delegation")


def _mirrors(workspace: Workspace) -> Iterator[Diagnosis]:
    mirrors = workspace.mirrors
    probes = [
        ("conda", f"{mirrors.conda('conda-forge')}/noarch/repodata.json", "TOOLKIT_CONDA_MIRROR"),
        ("pypi", f"{mirrors.pypi}/pip/", "TOOLKIT_PYPI_INDEX"),
        ("debian", f"{mirrors.debian(base_lock().debian_snapshot)}/dists/{SUITE}/InRelease", "TOOLKIT_DEBIAN_MIRROR"),
    ]
    yield from in_parallel(lambda probe: _probe(*probe), probes, 3)


def _probe(name: str, url: str, setting: str) -> Diagnosis:
    def ask() -> None:
        with http.send("GET", url) as response:
            http.raise_for_status(response, url)

    try:
        if not url.startswith("file:"):
            http.with_retries(url, ask, attempts=1)
        elif not Path(url2pathname(urlsplit(url).path)).exists():
            raise http.NotFound(f"{url} is not there")
    except ToolkitError as error:
        return Diagnosis(
            f"{name} mirror", "warning", redact(error.headline), f"check the network and the proxy, or set {setting}"
        )
    return Diagnosis(f"{name} mirror", "ok", redact(url))
