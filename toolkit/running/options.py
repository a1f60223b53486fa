"""What a user can give an agent, and the guard that keeps the answers out of it."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from toolkit.core.errors import BadInput, Place
from toolkit.host.engine.discovery import engine_of
from toolkit.host.mounts import Mount
from toolkit.model.tasks.spec import overlap
from toolkit.model.terms import Prompt
from toolkit.workspace import Workspace, bundled

_TAKEN = (
    *("/task", "/inputs", "/.toolkit", "/tmp", "/var/tmp", "/home/user"),
    *("/proc", "/sys", "/dev", "/etc", "/usr", "/bin", "/sbin", "/lib", "/lib64", "/opt"),
)
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


@dataclass(frozen=True)
class RunOptions:
    case: str | None = None
    prompt: Prompt = "open"
    agent: str | None = None
    network: bool = False
    variables: Mapping[str, str] = field(default_factory=dict)
    mounts: Mapping[str, Path] = field(default_factory=dict)  # by place in the container
    seconds: int | None = None
    trace: bool = True
    is_lasting: bool = False  # one container serves all commands
    judged: tuple[Mount, ...] = ()  # what a judge is shown, and no agent could be

    def __post_init__(self) -> None:
        check_variables(self.variables)


def _is_text(word: object) -> bool:
    """Of surrogates, only those that stand for a byte can reach a program."""
    return isinstance(word, str) and not re.search("[\0\ud800-\udc7f\udd00-\udfff]", word)


def check_variables(variables: Mapping[str, str]) -> None:
    for name, value in variables.items():
        if not (isinstance(name, str) and _NAME.fullmatch(name)):  # not shown: it may be a misplaced secret
            raise BadInput("a variable's name is not valid", remedy="use letters, digits and underscores")
        if not _is_text(value):
            raise BadInput(f"the value of the variable {name} is not text", remedy="give a string with no NUL in it")


def check_command(command: Sequence[str]) -> None:
    if not command or command[0] == "":
        raise BadInput("the command is empty", remedy="give a program with its arguments")
    if not all(map(_is_text, command)):
        raise BadInput("a word of the command is not text", remedy="give strings with no NUL in them")


def check_new_folder(out: Path) -> None:
    if os.path.lexists(out) and (not out.is_dir() or any(out.iterdir())):
        raise BadInput(
            "already exists and is not an empty folder", subject=Place(out), remedy="name a new folder for the run"
        )
    nearest = next(path for path in (out, *out.absolute().parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise BadInput(
            f"cannot be made: {nearest} is not a folder that you can write to",
            subject=Place(out),
            remedy="name another one",
        )


def named_variables(written: Sequence[str]) -> dict[str, str]:
    """NAME takes its value from the caller's environment. NAME=VALUE gives it."""
    variables = {}
    for item in written:
        name, has_value, value = item.partition("=")
        if not _NAME.fullmatch(name):
            raise BadInput("--env was given something that is not the name of a variable", remedy="write --env NAME")
        if not has_value and name not in os.environ:
            raise BadInput(f"--env {name}: that variable is not set", remedy=f"export it, or write --env {name}=VALUE")
        variables[name] = value if has_value else os.environ[name]
    return variables


def named_mounts(written: Sequence[str]) -> dict[str, Path]:
    mounts: dict[str, Path] = {}
    for item in written:
        if item.endswith(":rw"):
            raise BadInput(
                f"--mount {item}: a mount is always read-only", remedy="drop `:rw`, and let the agent write to /task"
            )
        item = item.removesuffix(":ro")
        source, target = item.rsplit(":/", 1) if ":/" in item else (item, None)
        default = "/agent" if Path(source).is_dir() else f"/agent/{Path(source).name}"
        place = default if target is None else f"/{target}"
        if mounts.setdefault(place, Path(source)) != Path(source):
            raise BadInput(f"two mounts go to {place}", remedy="give each a place: --mount SOURCE:/PLACE")
    return mounts


def checked_mounts(
    workspace: Workspace,
    mounts: Mapping[str, Path],
    private: Iterable[Path],
    given: Sequence[Mount] = (),
    *,
    copied: bool = False,
) -> list[Mount]:
    """No mount may overlap the workspace's own folders, or any of `private`. `given` are the task's own."""
    hidden = [root / part for root in (workspace.root, bundled().root) for part in ("tasks", "lockfiles", ".git")]
    hidden += [path for parent in workspace.root.parents if os.path.exists(path := parent / ".git")]
    hidden += [workspace.runs, workspace.store.root, *private, *filter(None, [workspace.settings.data_dir])]
    checked: list[Mount] = []
    for place, written in mounts.items():
        source, target = Path(os.path.realpath(written)), PurePosixPath(re.sub("^//", "/", os.path.normpath(place)))
        if not (source.is_dir() or source.is_file()):
            raise BadInput(f"the mount {written} is not a file or a folder", remedy="correct its path")
        if not target.is_absolute():
            raise BadInput(
                f"the place {place} of a mount is not an absolute path", remedy="choose a place such as /agent"
            )
        if any(overlap(target, PurePosixPath(each)) for each in (*_TAKEN, *(mount.target for mount in given))):
            raise BadInput(
                f"nothing can be mounted at {place}, which the image or the task uses",
                remedy="choose a place such as /agent",
            )
        if other := next((each.target for each in checked if overlap(target, PurePosixPath(each.target))), None):
            raise BadInput(
                f"the mounts at {other} and {target} overlap", remedy="give each a place: --mount SOURCE:/PLACE"
            )
        for secret in (path.resolve() for path in hidden):
            if overlap(source, secret):
                raise BadInput(
                    f"the mount {written} overlaps {secret}, which can hold answers",
                    remedy="keep the agent's code in a folder of its own, and mount that",
                )
        # A socket can be used through a read-only mount. A copy that goes to a worker has none.
        address = "" if copied else engine_of(workspace).address
        if address.startswith("unix://") and Path(address.removeprefix("unix://")).resolve().is_relative_to(source):
            raise BadInput(f"the mount {written} holds the engine's socket", remedy="mount only the agent's code")
        checked.append(Mount(source, str(target)))
    return checked
