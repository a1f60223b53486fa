"""Running one command in a container that has no network and is always removed."""

import os
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import docker.errors
import docker.types

from toolkit import progress
from toolkit.concurrency import Call
from toolkit.engine.client import Engine
from toolkit.errors import MachineError, naming
from toolkit.tasks.spec import Resources


class Mount(NamedTuple):
    source: Path
    target: str
    writable: bool = False


@dataclass(frozen=True)
class Job:
    image: str
    command: Sequence[str]
    log: Path
    mounts: Sequence[Mount] = ()
    variables: Mapping[str, str] = field(default_factory=dict)
    workdir: str = "/"
    as_caller: bool = False  # else as root, which install scripts need
    limits: Resources | None = None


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


def run(engine: Engine, job: Job) -> Outcome:
    name = f"gtn-toolkit-{secrets.token_hex(6)}"
    labels = engine.temporary_labels()
    # In a thread of its own, so that an interrupt cannot fall between the request and the container's existence.
    creation = Call(lambda: _create(engine, job, name, labels))
    try:
        with engine.doing("run a container"):
            creation.result()
            outcome = _supervise(engine, job, name)
    except MachineError as error:
        _refuse_other_platform(engine, str(error))
        raise
    finally:
        creation.finish()
        with suppress(docker.errors.DockerException, OSError):
            engine.api.remove_container(name, force=True)
    if outcome.status:
        _refuse_other_platform(engine, tail(job.log))
    return outcome


def _refuse_other_platform(engine: Engine, output: str) -> None:
    if engine.architecture != "amd64" and "exec format error" in output.lower():
        raise MachineError(
            f"the images are for linux/amd64, and the engine runs linux/{engine.architecture} with no emulation",
            "switch on Rosetta in Docker Desktop, or install qemu-user-static, or use an x86-64 machine",
        )


def _create(engine: Engine, job: Job, name: str, labels: dict[str, str]) -> None:
    host = engine.api.create_host_config(
        network_mode="none",
        mounts=[docker.types.Mount(m.target, str(m.source), "bind", read_only=not m.writable) for m in job.mounts],
        # SELinux would deny every bind mount, and relabelling would change the user's files.
        security_opt=["label=disable", *(["no-new-privileges"] if job.as_caller else [])],
        cap_drop=["ALL"] if job.as_caller and caller(engine)[0] else None,
        log_config=docker.types.LogConfig(type="json-file"),
        **_limits(engine, job.limits),
    )
    engine.api.create_container(
        job.image,
        list(job.command),
        name=name,
        hostname="gtn-toolkit",
        user="{}:{}".format(*caller(engine)) if job.as_caller else "0:0",
        working_dir=job.workdir,
        environment=dict(job.variables),
        labels=labels,
        host_config=host,
        use_config_proxy=False,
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
        progress.say("warning: this engine cannot limit memory, so only the time limit holds")
    if engine.info.get("PidsLimit"):
        options["pids_limit"] = limits.processes
    return options


def _supervise(engine: Engine, job: Job, name: str) -> Outcome:
    def copy_log() -> None:
        with naming(job.log), job.log.open("wb") as file:
            chunk = b""
            for chunk in engine.api.logs(name, stream=True, follow=True):
                file.write(chunk)
                file.flush()
            engine.api.wait(name, timeout=None)
            # Docker can end the stream before it has logged a last line that has no newline.
            last = b"".join(engine.api.logs(name, stream=True, follow=False, tail=1))
            if not last.endswith(b"\n") and not chunk.endswith(last):
                file.write(last)

    engine.api.start(name)
    started = time.monotonic()
    running = Call(copy_log)
    in_time = running.ends_by(started + job.limits.time if job.limits else float("inf"))
    seconds = time.monotonic() - started
    if not in_time:
        with suppress(docker.errors.APIError):  # it may have ended by itself just now
            engine.api.kill(name)
    running.result()
    state = engine.api.inspect_container(name)["State"]
    return Outcome(state["ExitCode"], seconds, not in_time, bool(state.get("OOMKilled")))
