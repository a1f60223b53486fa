"""Running one command in a container that is always removed, and has no network unless it asks."""

import os
import secrets
import shlex
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import docker.errors
import docker.types

from toolkit.core import progress
from toolkit.core.concurrency import BackgroundCall
from toolkit.core.errors import MachineError
from toolkit.host.engine import terminal
from toolkit.host.engine.client import Engine
from toolkit.host.engine.logs import MOST_LOG_BYTES, Log
from toolkit.host.mounts import Mount
from toolkit.model.tasks.spec import Resources

HOSTNAME = "gtn-toolkit"
HOSTS = {HOSTNAME: "127.0.0.1"}  # for images that cannot look up their own name: those of recipe 1, and foreign ones
# SELinux would deny every bind mount, and relabelling would change the user's files.
NO_LABELS = "label=disable"

Sink = Callable[[bytes], object]


@dataclass(frozen=True)
class ContainerSpec:
    image: str
    command: Sequence[str]
    log: Path
    mounts: Sequence[Mount] = ()
    variables: Mapping[str, str] = field(default_factory=dict)
    workdir: str = "/"
    as_caller: bool = False  # else as root, which install scripts need
    limits: Resources | None = None
    network: bool = False
    network_of: str | None = None  # a running container, whose loopback it then shares
    read_only: bool = False  # the image's files, which uid 0 could change otherwise
    error_log: Path | None = None  # else standard error goes to `log` too
    most_log_bytes: int = MOST_LOG_BYTES
    copies: tuple[Sink, Sink] | None = None  # these get the two streams too, as they come
    terminal: bool = False
    input_to: Callable[[Any], object] | None = None  # is given the socket of standard input
    grace: float = 0  # seconds between SIGTERM and SIGKILL, when it has to be stopped
    name: str = field(default_factory=lambda: f"gtn-toolkit-{secrets.token_hex(6)}")


class Outcome(NamedTuple):
    status: int
    seconds: float
    timed_out: bool
    out_of_memory: bool


def caller(engine: Engine) -> tuple[int, int]:
    """The uid and gid inside a container whose files belong to the caller outside it."""
    # Docker Desktop for Linux shows the user's files as root's, though it is not rootless. Under WSL it does not.
    is_desktop = engine.info.get("OperatingSystem") == "Docker Desktop" and sys.platform == "linux"
    is_mapped = engine.is_rootless or (is_desktop and "microsoft" not in os.uname().release.lower())
    return (0, 0) if is_mapped else (os.getuid(), os.getgid())


def tail(log: Path, lines: int = 20) -> str:
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - 65536))
        return "\n".join(f"| {line[:400]}" for line in file.read().decode(errors="replace").splitlines()[-lines:])


def run(engine: Engine, spec: ContainerSpec) -> Outcome:
    name, labels = spec.name, engine.temporary_labels()
    progress.detail("run", f"in {spec.image}: {shlex.join(spec.command)}")
    # In a thread of its own, so that an interrupt cannot fall between the request and the container's existence.
    creation = BackgroundCall(lambda: _create(engine, spec, name, labels))
    try:
        with engine.doing("run a container"):
            creation.result()
            try:
                outcome = _supervise(engine, spec, name)
            except docker.errors.APIError:
                if _is_removed(engine, name):
                    raise MachineError(
                        "the container was stopped from outside, and removed", remedy="run it again"
                    ) from None
                raise
    except MachineError as error:
        _refuse_other_platform(engine, str(error))
        raise
    finally:
        creation.finish()
        with suppress(docker.errors.DockerException, OSError):
            engine.api.remove_container(name, force=True)
    if outcome.status:
        _refuse_other_platform(engine, tail(spec.error_log or spec.log))
    return outcome


def _is_removed(engine: Engine, name: str) -> bool:
    try:
        return engine.api.inspect_container(name)["State"]["Status"] in ("removing", "dead")
    except docker.errors.NotFound:
        return True


def _refuse_other_platform(engine: Engine, output: str) -> None:
    if engine.architecture != "amd64" and "exec format error" in output.lower():
        raise MachineError(
            f"the images are for linux/amd64, and the engine runs linux/{engine.architecture} with no emulation",
            remedy="switch on Rosetta in Docker Desktop, or install qemu-user-static, or use an x86-64 machine",
        )


def _create(engine: Engine, spec: ContainerSpec, name: str, labels: dict[str, str]) -> None:
    own_network = ("host" if engine.is_private else "bridge") if spec.network else "none"
    host = engine.api.create_host_config(
        network_mode=f"container:{spec.network_of}" if spec.network_of else own_network,
        mounts=[docker.types.Mount(m.target, str(m.source), "bind", read_only=not m.writable) for m in spec.mounts],
        extra_hosts=None if spec.network_of else HOSTS,
        security_opt=[NO_LABELS, *(["no-new-privileges"] if spec.as_caller else [])],
        cap_drop=["ALL"] if spec.as_caller else None,
        # As root, programs such as tar expect to be able to set a file's owner.
        cap_add=["CHOWN", "DAC_OVERRIDE", "FOWNER"] if spec.as_caller and not caller(engine)[0] else None,
        read_only=spec.read_only,
        log_config=docker.types.LogConfig(type="none"),  # the engine's own log may be rotated or sent elsewhere
        **_limits(engine, spec.limits),
    )
    engine.api.create_container(
        spec.image,
        list(spec.command),
        name=name,
        hostname=None if spec.network_of else HOSTNAME,
        user="{}:{}".format(*caller(engine)) if spec.as_caller else "0:0",
        working_dir=spec.workdir,
        environment=dict(spec.variables),
        labels=labels,
        host_config=host,
        use_config_proxy=False,
        tty=spec.terminal,
        stdin_open=spec.terminal or bool(spec.input_to),
    )


def _limits(engine: Engine, limits: Resources | None) -> dict[str, int]:
    if limits is None:
        return {}
    options = {"shm_size": limits.memory // 2}
    if engine.info.get("MemoryLimit"):
        options["mem_limit"] = limits.memory
        if engine.info.get("SwapLimit"):
            options["memswap_limit"] = limits.memory
    else:
        progress.warn("this engine cannot limit memory, so only the time limit holds")
    if engine.info.get("CpuCfsQuota") and limits.threads < engine.info.get("NCPU", 0):
        options |= {"cpu_period": 100_000, "cpu_quota": 100_000 * limits.threads}
    if engine.info.get("PidsLimit"):
        options["pids_limit"] = limits.processes
    return options


def _copy_output(
    engine: Engine, name: str, output: Iterable[tuple[bytes | None, ...]], sinks: list[list[Sink]]
) -> None:
    for frame in output:
        for data, own in zip(frame, sinks, strict=True):
            if data:
                _pass_on(own, data)
    engine.api.wait(name, timeout=None)


def _pass_on(sinks: list[Sink], data: bytes) -> None:
    for sink in sinks:
        sink(data)


def _stop(engine: Engine, name: str, grace: float) -> None:
    with suppress(docker.errors.DockerException, OSError):  # it may have ended by itself just now
        if grace:
            engine.api.kill(name, "SIGTERM")
            engine.api.wait(name, timeout=grace)
    with suppress(docker.errors.APIError):
        engine.api.kill(name)


def _supervise(engine: Engine, spec: ContainerSpec, name: str) -> Outcome:
    with ExitStack() as stack:
        paths = filter(None, (spec.log, spec.error_log))
        logs = [stack.enter_context(closing(Log(path, spec.most_log_bytes))) for path in paths]
        sinks: list[list[Sink]] = [[logs[0].write], [logs[-1].write]]
        for own, copy in zip(sinks, spec.copies or (), strict=False):
            own.append(copy)
        seconds, in_time = _attend(engine, spec, name, sinks)
    state = engine.api.inspect_container(name)["State"]
    return Outcome(state["ExitCode"], seconds, not in_time, bool(state.get("OOMKilled")))


def _attend(engine: Engine, spec: ContainerSpec, name: str, sinks: list[list[Sink]]) -> tuple[float, bool]:
    """Start the container, and see it to its end. Returns its seconds, and whether it kept to its limit."""
    limit = spec.limits.time if spec.limits else float("inf")
    running: BackgroundCall[None] | None = None
    try:
        if spec.terminal:
            started = time.monotonic()
            in_time = terminal.attend(engine, name, partial(_pass_on, sinks[0]), started + limit)
            running = BackgroundCall(lambda: engine.api.wait(name, timeout=None))
        else:
            output = engine.api.attach(name, stream=True, demux=True)
            source = engine.api.attach_socket(name, params={"stdin": 1, "stream": 1}) if spec.input_to else None
            engine.api.start(name)
            if spec.input_to:
                spec.input_to(getattr(source, "_sock", source))
            started, running = time.monotonic(), BackgroundCall(lambda: _copy_output(engine, name, output, sinks))
            in_time = running.ends_by(started + limit)
    except KeyboardInterrupt:
        _stop(engine, name, spec.grace)
        if running:
            running.join(spec.grace)  # for the last of its output
        raise
    seconds = time.monotonic() - started
    if not in_time:
        _stop(engine, name, spec.grace)
    running.result()
    return seconds, in_time
