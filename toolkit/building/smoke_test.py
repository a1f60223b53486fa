"""The end of a build: every tool is started once, in a container that is thrown away, so the digest does not change."""

import json
import shutil
from pathlib import Path

from toolkit.core.errors import CheckFailed
from toolkit.host.engine import containers
from toolkit.host.engine.client import Engine
from toolkit.host.engine.containers import ContainerSpec
from toolkit.host.mounts import Mount
from toolkit.model.locks.lock import Lock

_SCRIPT = Path(__file__).with_name("smoke_test_inside.py")
_LINES = 6


def smoke_test(engine: Engine, lock: Lock, image: str) -> None:
    tools = [
        tool.model_dump(include={"name", "source", "package", "commands"})
        | {"prefix": "/usr" if tool.source == "debian" else lock.prefix(tool.environment)}
        for tool in lock.tools
    ]
    if not tools:
        return
    with engine.store.scratch() as scratch:
        script = Path(shutil.copyfile(_SCRIPT, scratch / _SCRIPT.name))
        spec = ContainerSpec(
            image,
            ["/usr/bin/python3", "-BIS", f"/{script.name}", json.dumps(tools)],
            scratch / "result",
            [Mount(script, f"/{script.name}")],
            {"PYTHONDONTWRITEBYTECODE": "1", "QT_QPA_PLATFORM": "offscreen"},
            error_log=scratch / "errors",
        )
        if containers.run(engine, spec).status:
            raise engine.failure("start the tools", containers.tail(scratch / "errors"))
        failed = json.loads(spec.log.read_text())
    if failed:
        raise CheckFailed(
            f"the image of {lock.task} was built, but not every tool in it starts",
            *(f"{what} of {name}:\n{_last_lines(said)}" for name, what, said in failed),
            remedy="add the missing package, or pin the library that is too new, under `packages` in task.yml",
        )


def _last_lines(output: str) -> str:
    """Less the heading of a Python tool's traceback, which would read as a crash of the toolkit."""
    lines = [line for line in output.strip().splitlines() if not line.startswith("Traceback (most")]
    return "\n".join(f"| {line[:300]}" for line in lines[-_LINES:])
