"""Running one command in a container that is always removed, and has no network unless it asks."""

import os
import secrets
import shlex
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

import docker.errors
import docker.types

from toolkit.core import progress
from toolkit.core.concurrency import BackgroundCall
from toolkit.core.errors import MachineError, naming
from toolkit.host.engine import terminal
from toolkit.host.engine.client import Engine
from toolkit.host.mounts import Mount
from toolkit.model.tasks.spec import Resources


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
    read_only: bool = False  # the image's files, which uid 0 could change otherwise
    error_log: Path | None = None  # else standard error goes to `log` too
    echo: tuple[IO[bytes], IO[bytes]] | None = None  # where to show the two streams as they come
    terminal: bool = False
    grace: float = 0  # seconds between SIGTERM and SIGKILL, when it has to be stopped


class Outcome(NamedTuple):
    status: int
    seconds: float
    timed_out: bool
    out_of_memory: bool


def caller(engine: Engine) -> tuple[int, int]:
    """The uid and gid inside a container whose files belong to the caller outside it."""
    return (0, 0) if engine.is_rootless else (os.getuid(), os.getgid())


def tail(log: Path, lines: int = 20) -> str:
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - 65536))
        return "\n".join(f"| {line[:400]}" for line in file.read().decode(errors="replace").splitlines()[-lines:])


def run(engine: Engine, spec: ContainerSpec) -> Outcome:
    name = f"gtn-toolkit-{secrets.token_hex(6)}"
    labels = engine.temporary_labels()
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
        _refuse_other_platform(engine, tail(spec.log))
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
    host = engine.api.create_host_config(
        network_mode=("host" if engine.is_private else "bridge") if spec.network else "none",
        mounts=[docker.types.Mount(m.target, str(m.source), "bind", read_only=not m.writable) for m in spec.mounts],
        # SELinux would deny every bind mount, and relabelling would change the user's files.
        security_opt=["label=disable", *(["no-new-privileges"] if spec.as_caller else [])],
        cap_drop=["ALL"] if spec.as_caller else None,
        # As root, programs such as tar expect to be able to set a file's owner.
        cap_add=["CHOWN", "DAC_OVERRIDE", "FOWNER"] if spec.as_caller and not caller(engine)[0] else None,
        read_only=spec.read_only,
        log_config=docker.types.LogConfig(type="json-file"),
        **_limits(engine, spec.limits),
    )
    engine.api.create_container(
        spec.image,
        list(spec.command),
        name=name,
        hostname="gtn-toolkit",
        user="{}:{}".format(*caller(engine)) if spec.as_caller else "0:0",
        working_dir=spec.workdir,
        environment=dict(spec.variables),
        labels=labels,
        host_config=host,
        use_config_proxy=False,
        tty=spec.terminal,
        stdin_open=spec.terminal,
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


def _copy_log(engine: Engine, name: str, log: Path, echo: IO[bytes] | None, **streams: bool) -> None:
    with naming(log), log.open("wb") as file:

        def write(data: bytes) -> None:
            file.write(data)
            file.flush()
            with suppress(BrokenPipeError):
                if echo:
                    echo.write(data)
                    echo.flush()

        chunk = b""
        for chunk in engine.api.logs(name, stream=True, follow=True, **streams):
            write(chunk)
        engine.api.wait(name, timeout=None)
        # Docker can end the stream before it has logged a last line that has no newline, on either stream.
        ends = list(engine.api.logs(name, stream=True, follow=False, tail=2, **streams))
        if ends and not ends[-1].endswith(b"\n") and not chunk.endswith(ends[-1]):
            write(ends[-1])


def _stop(engine: Engine, name: str, grace: float) -> None:
    with suppress(docker.errors.DockerException, OSError):  # it may have ended by itself just now
        if grace:
            engine.api.kill(name, "SIGTERM")
            engine.api.wait(name, timeout=grace)
    with suppress(docker.errors.APIError):
        engine.api.kill(name)


def _supervise(engine: Engine, spec: ContainerSpec, name: str) -> Outcome:
    out, err = spec.echo or (None, None)
    copies = [partial(_copy_log, engine, name, spec.log, out, stderr=spec.error_log is None)]
    copies += [partial(_copy_log, engine, name, spec.error_log, err, stdout=False)] if spec.error_log else []
    limit = spec.limits.time if spec.limits else float("inf")
    running: list[BackgroundCall[None]] = []
    try:
        if spec.terminal:
            started = time.monotonic()
            in_time = terminal.attend(engine, name, spec.log, started + limit)
            running = [BackgroundCall(lambda: engine.api.wait(name, timeout=None))]
        else:
            engine.api.start(name)
            started, running = time.monotonic(), [BackgroundCall(copy) for copy in copies]
            in_time = all(each.ends_by(started + limit) for each in running)
    except KeyboardInterrupt:
        _stop(engine, name, spec.grace)
        for each in running:
            each.join(spec.grace)  # for the last of its output
        raise
    seconds = time.monotonic() - started
    if not in_time:
        _stop(engine, name, spec.grace)
    for each in running:
        each.result()
    state = engine.api.inspect_container(name)["State"]
    return Outcome(state["ExitCode"], seconds, not in_time, bool(state.get("OOMKilled")))
