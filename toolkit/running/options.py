"""What a user can give an agent, and the guard that keeps the answers out of it."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Literal

from toolkit.engine.containers import Mount
from toolkit.errors import BadInput
from toolkit.workspace import Workspace, bundled

_TAKEN = (
    "/task",
    "/inputs",
    "/.toolkit",
    "/proc",
    "/sys",
    "/dev",
    "/etc",
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/opt/conda",
)
# The tracer's interpreter would load what these name.
_LOADER = re.compile(r"LD_(PRELOAD|AUDIT)")


@dataclass(frozen=True)
class RunOptions:
    case: str | None = None
    prompt: Literal["open", "guided"] = "open"
    agent: str | None = None
    network: bool = False
    variables: Mapping[str, str] = field(default_factory=dict)
    mounts: Mapping[str, Path] = field(default_factory=dict)  # by place in the container
    seconds: int | None = None
    trace: bool = True


def named_variables(written: Sequence[str]) -> dict[str, str]:
    """NAME takes its value from the caller's environment. NAME=VALUE gives it."""
    variables = {}
    for item in written:
        name, has_value, value = item.partition("=")
        if not re.fullmatch(r"[A-Za-z_]\w*", name) or _LOADER.fullmatch(name):
            raise BadInput("--env was given something that is not a variable which it can pass on", "write --env NAME")
        if not has_value and name not in os.environ:
            raise BadInput(f"--env {name}: that variable is not set", f"export it, or write --env {name}=VALUE")
        variables[name] = value if has_value else os.environ[name]
    return variables


def named_mounts(written: Sequence[str]) -> dict[str, Path]:
    mounts: dict[str, Path] = {}
    for item in written:
        source, target = item.removesuffix(":ro").rsplit(":/", 1) if ":/" in item else (item, None)
        default = "/agent" if Path(source).is_dir() else f"/agent/{Path(source).name}"
        place = default if target is None else f"/{target}"
        if mounts.setdefault(place, Path(source)) != Path(source):
            raise BadInput(f"two mounts go to {place}", "give each a place: --mount SOURCE:/PLACE")
    return mounts


def checked_mounts(workspace: Workspace, mounts: Mapping[str, Path], out: Path) -> list[Mount]:
    hidden = [root / part for root in (workspace.root, bundled().root) for part in ("tasks", "lockfiles", ".git")]
    hidden += [workspace.root / "runs", workspace.store.root, out, *filter(None, [workspace.settings.data_dir])]
    checked = []
    for place, written in mounts.items():
        source, target = written.resolve(), PurePosixPath(os.path.normpath(place))
        if not (source.is_dir() or source.is_file()):
            raise BadInput(f"the mount {written} is not a file or a folder", "correct its path")
        if not target.is_absolute() or any(
            target.is_relative_to(each) or PurePosixPath(each).is_relative_to(target) for each in _TAKEN
        ):
            raise BadInput(
                f"nothing can be mounted at {place}, which the image or the task uses", "choose a place such as /agent"
            )
        for secret in (path.resolve() for path in hidden):
            if secret.is_relative_to(source) or source.is_relative_to(secret):
                raise BadInput(
                    f"the mount {written} overlaps {secret}, which can hold answers",
                    "keep the agent's code in a folder of its own, and mount that",
                )
        checked.append(Mount(source, str(target)))
    return checked
