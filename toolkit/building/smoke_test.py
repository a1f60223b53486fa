"""The end of a build: every tool is started once, in a container that is thrown away, so the digest does not change."""

import json
import shutil
from pathlib import Path

from toolkit.core import progress
from toolkit.core.errors import CheckFailed
from toolkit.core.files import hash_json, write_files
from toolkit.host.engine import containers
from toolkit.host.engine.client import Engine
from toolkit.host.engine.containers import ContainerSpec
from toolkit.host.engine.images import base_python
from toolkit.host.mounts import Mount
from toolkit.layers.sequence import FINISH
from toolkit.model.locks.lock import Lock, LockedTool
from toolkit.model.records.image import ImageRecord
from toolkit.recipe.v2.overlaps import Overlap

_SCRIPT = Path(__file__).with_name("smoke_test_inside.py")
_LINES = 6
_PATHS = 3


def smoke_test(engine: Engine, lock: Lock, built: ImageRecord, image: str, *, is_recorded: bool, reuse: bool) -> None:
    """With `reuse`, no tool is started that has started in the recorded image, or before others were added on top."""
    if not (lock.tools or lock.environments or lock.image):
        return
    tools = [_described(lock, tool) for tool in lock.tools]
    if lock.image:
        given = {"name": lock.image.repository, "commands": list(lock.image.commands)}
        tools.append(given | {"prefix": "", "enter": [], "is_default": True})
    on_top = {FINISH, *(layer.name for layer in lock.layers if layer.is_added)}
    below = [layer.diff_id for layer in built.layers if layer.name not in on_top]
    has_added = len(on_top) > 1
    notes = [engine.store.indexes / hash_json(["started", below, built.variables, tool]) for tool in tools]
    for tool, note in zip(tools, notes, strict=True):
        tool["is_recorded"], tool["started_below"] = reuse and is_recorded, reuse and has_added and note.exists()
    _start(engine, lock, image, tools)
    if not has_added:
        write_files(dict.fromkeys(notes, ""))


def _start(engine: Engine, lock: Lock, image: str, tools: list[dict[str, object]]) -> None:
    with engine.store.scratch() as scratch:
        script = Path(shutil.copyfile(_SCRIPT, scratch / _SCRIPT.name))
        spec = ContainerSpec(
            image,
            [base_python(engine, image), "-BIS", f"/{script.name}", json.dumps(tools)],
            scratch / "result",
            [Mount(script, f"/{script.name}")],
            {"PYTHONDONTWRITEBYTECODE": "1", "QT_QPA_PLATFORM": "offscreen"},
            error_log=scratch / "errors",
        )
        if containers.run(engine, spec).status:
            raise engine.failure("start the tools", containers.tail(scratch / "errors"))
        found = json.loads(spec.log.read_text())
    for overlap in found["overlaps"]:
        progress.warn(_shared_paths(overlap), lock.task)
    if failed := found["failed"]:
        raise CheckFailed(
            f"the image of {lock.task} was built, but not every tool in it starts",
            *(f"{what} of {name}:\n{_last_lines(said)}" for name, what, said in failed),
            remedy="add the missing package, or pin the library that is too new, under `packages` in task.yml",
        )
    for tool, interpreter in found["unseen"]:
        way = f"in-env {tool['selector']} {interpreter}" if tool["enter"] else f"{tool['prefix']}/bin/{interpreter}"
        progress.warn(f"the {interpreter} on PATH cannot see {tool['name']}: use `{way}` for it", lock.task)


def _described(lock: Lock, tool: LockedTool) -> dict[str, object]:
    selector, is_default = f"{tool.package}={tool.version}", lock.tool(tool.name) is tool
    return tool.model_dump(include={"source", "package", "commands"}) | {
        "name": tool.name if is_default else f"{tool.name} {tool.version}",
        "prefix": "/usr" if tool.source == "debian" else lock.prefix(tool.environment),
        "selector": selector,
        "enter": ["in-env", selector if tool.source == "debian" else tool.environment] if lock.recipe > 1 else [],
        "is_default": is_default,
    }


def _shared_paths(overlap: Overlap) -> str:
    winner, paths = overlap["winner"], [f"{overlap['prefix']}/{path}" for path in overlap["paths"]]
    named = ", ".join(paths[:_PATHS]) + (f" and {len(paths) - _PATHS} more" if paths[_PATHS:] else "")
    return f"{winner} and {overlap['loser']} both hold {named}, with different content; the image has that of {winner}"


def _last_lines(output: str) -> str:
    """Less the heading of a Python tool's traceback, which would read as a crash of the toolkit."""
    lines = [line for line in output.strip().splitlines() if not line.startswith("Traceback (most")]
    return "\n".join(f"| {line[:300]}" for line in lines[-_LINES:])
