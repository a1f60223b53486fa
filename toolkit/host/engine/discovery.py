"""Finding an engine: the one that the `docker` command would reach, then the usual sockets, then a private Podman."""

import json
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import docker
import docker.errors
import docker.utils
from docker.tls import TLSConfig

from toolkit.core import progress
from toolkit.core.errors import MachineError
from toolkit.core.files import hash_bytes
from toolkit.host.engine.client import PRIVATE, Engine
from toolkit.host.store import Store
from toolkit.model.settings import Settings

SYSTEM_SOCKETS = ("/var/run/docker.sock", "/run/podman/podman.sock")
_TIMEOUT = 900
_HOW_TO_GET = "start Docker or Podman (`podman system service`), or set DOCKER_HOST to its socket"
_connected: dict[Store, Engine] = {}
_connecting = threading.Lock()


class Site(Protocol):
    """What this needs of a workspace."""

    @property
    def settings(self) -> Settings: ...

    @property
    def store(self) -> Store: ...


class Endpoint(NamedTuple):
    origin: str
    address: str
    tls: Any = None


def _from_variables(address: str) -> Endpoint:
    try:
        return Endpoint("DOCKER_HOST", address, docker.utils.kwargs_from_env().get("tls"))
    except docker.errors.DockerException as error:
        raise MachineError(
            f"the TLS settings for DOCKER_HOST cannot be used: {error}",
            remedy="check DOCKER_CERT_PATH and DOCKER_TLS_VERIFY",
        ) from None


def _from_context() -> Endpoint | None:
    """Read as the `docker` command reads it. The SDK looks in the home folder even when DOCKER_CONFIG is set."""
    folder = Path(os.environ.get("DOCKER_CONFIG") or Path.home() / ".docker")
    try:
        name = str(
            os.environ.get("DOCKER_CONTEXT") or json.loads((folder / "config.json").read_bytes())["currentContext"]
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None
    if name in ("", "default", "None"):
        return None
    meta, keys = (folder / "contexts" / part / hash_bytes(os.fsencode(name)) for part in ("meta", "tls"))
    try:
        described = json.loads((meta / "meta.json").read_bytes())["Endpoints"]["docker"]
        address = str(described["Host"])
        ca, cert, key = (
            str(path) if (path := keys / f"docker/{n}.pem").exists() else None for n in ("ca", "cert", "key")
        )
        pair = (cert, key) if cert and key else None
        tls = TLSConfig(pair, ca, not described.get("SkipTLSVerify")) if ca or pair else None
    except (OSError, ValueError, KeyError, TypeError) as error:
        cause = "does not exist" if isinstance(error, FileNotFoundError) else "cannot be read"
        raise MachineError(
            f"the Docker context {name} {cause} ({meta / 'meta.json'})",
            remedy="choose another with `docker context use`",
        ) from None
    return Endpoint(f"Docker context {name}", address, tls)


def endpoints() -> Iterator[Endpoint]:
    address = os.environ.get("DOCKER_HOST")
    if chosen := _from_variables(address) if address else _from_context():
        yield chosen
        return
    runtime = Path(os.environ.get("XDG_RUNTIME_DIR") or f"/run/user/{os.getuid()}")
    for origin, path in (
        ("Docker", SYSTEM_SOCKETS[0]),
        ("rootless Docker", runtime / "docker.sock"),
        ("Docker Desktop", Path.home() / ".docker/run/docker.sock"),
        ("rootless Podman", runtime / "podman/podman.sock"),
        ("Podman", SYSTEM_SOCKETS[1]),
    ):
        yield Endpoint(origin, f"unix://{path}")


def _reach(endpoint: Endpoint, store: Store) -> Engine | str:
    """The engine, or why it is out of reach."""
    socket = endpoint.address.removeprefix("unix://")
    if socket != endpoint.address and not os.access(socket, os.R_OK | os.W_OK):
        return "permission denied; are you in its group?" if os.path.exists(socket) else "no such socket"
    try:
        api = docker.APIClient(endpoint.address, version="auto", tls=endpoint.tls or False, timeout=20)
        api.timeout = _TIMEOUT
        return Engine(api, endpoint.origin, endpoint.address, store)
    except (docker.errors.DockerException, OSError, MachineError) as error:
        from toolkit.host.net.http import root_cause

        return root_cause(error)


def find_running(store: Store) -> tuple[Engine | None, list[str]]:
    """An engine that is running already, and a line for each place that had none."""
    tried: list[str] = []
    for endpoint in endpoints():
        engine = _reach(endpoint, store)
        if isinstance(engine, Engine):
            return engine, tried
        tried.append(f"{endpoint.origin} at {endpoint.address}: {engine}")
    return None, tried


def engine_of(site: Site) -> Engine:
    """The engine of a workspace. On first use it is found, and cleared of what killed runs have left in it."""
    with _connecting:
        if site.store not in _connected:
            engine = _find_or_start(site.settings, site.store)
            engine.sweep()
            _connected[site.store] = engine
        return _connected[site.store]


def _find_or_start(settings: Settings, store: Store) -> Engine:
    tried: list[str] = []
    if settings.container_engine != "private":
        engine, tried = find_running(store)
        if engine:
            return engine
    if sys.platform != "linux" or settings.container_engine == "running":
        raise MachineError("no container engine was found", *tried, remedy=_HOW_TO_GET)
    from toolkit.host.engine.podman import start_private_podman

    if tried:
        progress.say("no engine is running, so the private Podman is used. Tried:\n  " + "\n  ".join(tried))
    try:
        endpoint = Endpoint(PRIVATE, start_private_podman(settings, store))
    except MachineError as error:
        raise MachineError(
            "no container engine was found",
            *tried,
            error.headline,
            *error.details,
            error.remedy,
            remedy=f"or {_HOW_TO_GET}",
        ) from None
    private = _reach(endpoint, store)
    if isinstance(private, str):
        raise MachineError("no container engine was found", *tried, f"private Podman: {private}", remedy=_HOW_TO_GET)
    return private
