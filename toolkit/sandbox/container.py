"""What references and agents all see: /inputs read-only, a writable /task, the caller's uid and the case's limits."""

from collections.abc import Sequence
from pathlib import Path

from toolkit.host.engine.client import Engine
from toolkit.host.engine.containers import ContainerSpec, caller
from toolkit.host.mounts import Mount
from toolkit.model.tasks.spec import Resources
from toolkit.model.terms import ANSWER, WORK

THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "GALAXY_SLOTS")


def sandboxed(
    engine: Engine,
    image: str,
    command: Sequence[str],
    mounts: Sequence[Mount],
    limits: Resources,
    folder: Path,
    *,
    work: Path | None = None,
) -> ContainerSpec:
    """A job that logs to `folder`/log.txt, and works in `work` or else in a new `folder`/task."""
    if work is None:
        work = folder / "task"
        (work / ANSWER).mkdir(parents=True)
    return ContainerSpec(
        image,
        command,
        folder / "log.txt",
        [*mounts, Mount(work, WORK, writable=True), *_accounts(engine, folder)],
        dict.fromkeys(THREAD_VARIABLES, str(limits.threads)),
        WORK,
        as_caller=True,
        limits=limits,
    )


def _accounts(engine: Engine, folder: Path) -> list[Mount]:
    """Give the caller a name, which `whoami`, Java and R ask for."""
    uid, gid = caller(engine)
    if uid == 0:
        return []
    (folder / "passwd").write_text(f"root:x:0:0::/root:/bin/bash\nuser:x:{uid}:{gid}::/home/user:/bin/bash\n")
    (folder / "group").write_text("root:x:0:\n" + (f"user:x:{gid}:\n" if gid else ""))
    return [Mount(folder / name, f"/etc/{name}") for name in ("passwd", "group")]
