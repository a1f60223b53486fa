"""Unpacking files that somebody else made: an agent's answer, a wrapper's repository, a worker's run folder."""

import math
import os
import stat
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from toolkit.core.names import printable

_DEEPEST = 200  # Python removes a tree by recursion


class Refusal(ValueError):
    """The archive is not safe to unpack. The text says why."""


class Member(NamedTuple):
    name: str
    mode: int  # as `stat` gives it
    size: int = 0
    write: Callable[[Path], object] = Path.touch  # makes a regular file at that path
    link: str = ""


def unpack(members: Iterable[Member], root: Path, *, most_bytes: int, most_files: float = math.inf) -> None:
    """Nothing is replaced, and nothing is written outside `root`. Links are made last, and may lead anywhere."""
    links, size = [], 0
    for count, member in enumerate(members):
        size += member.size
        if count > most_files:
            raise Refusal(f"it is over {most_files:,} files")
        if size > most_bytes:
            raise Refusal(f"it is over {most_bytes >> 30} GiB")
        if stat.S_ISLNK(member.mode):
            links.append(member)
        elif stat.S_ISDIR(member.mode):
            _place(root, member).mkdir(exist_ok=True)
        elif stat.S_ISREG(member.mode):
            path = _place(root, member)
            member.write(path)
            path.chmod(member.mode & 0o777 | stat.S_IRUSR)
        else:
            raise Refusal(f"{printable(member.name.removeprefix('./'))} is a pipe, a socket or a device")
    for member in links:
        _place(root, member).symlink_to(member.link)


def _place(root: Path, member: Member) -> Path:
    """The path for `member`, with its folders made."""
    name, shown = PurePosixPath(member.name), printable(member.name)
    if name.is_absolute() or ".." in name.parts:
        raise Refusal(f"{shown} leads outside it")
    if len(name.parts) > _DEEPEST:
        raise Refusal("it is nested too deeply")
    if any(os.path.islink(root / folder) for folder in name.parents[:-1]):
        raise Refusal(f"{shown} lies behind a link")
    path = root / name
    if os.path.islink(path) or (path.exists() and not stat.S_ISDIR(member.mode)):
        raise Refusal(f"{shown} is there already")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
