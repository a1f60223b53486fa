"""Files as a value that can be sent to another machine."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from toolkit.core.errors import BadInput, MachineError
from toolkit.core.unpacking import Member, Refusal, unpack
from toolkit.core.wording import sized

LIMIT = 1 << 30  # a parcel passes through the memory of the scheduler


class ParcelFile(NamedTuple):
    mode: int
    content: bytes  # of a file, or the target of a link


Parcel = dict[str, ParcelFile]  # by path, with each folder before what it holds


class TooLarge(BadInput):
    pass


def pack(root: Path, names: Iterable[str] = (".",), *, follow: bool = False) -> Parcel:
    """What there is of `names` in `root`, less pipes, sockets and devices.

    Links stay links. With `follow`, those that lead to something in `root` become that thing.
    """
    tops = (root / name for name in names if os.path.lexists(root / name))
    found = {path: status for top in tops for path, status in _walk(top, root.resolve() if follow else None)}
    if (size := sum(status.st_size for status in found.values())) > LIMIT:
        largest = max(found, key=lambda path: found[path].st_size)
        raise TooLarge(
            f"{sized(size)} cannot go through the scheduler, whose limit is {sized(LIMIT)}",
            f"the largest file is {largest}",
            remedy="give large inputs by checksum, from a TOOLKIT_DATA_DIR that the workers can read",
        )
    parcel = {}
    for path, status in found.items():
        if stat.S_ISREG(mode := status.st_mode):
            parcel[os.path.relpath(path, root)] = ParcelFile(mode, path.read_bytes())
        elif stat.S_ISLNK(mode) or stat.S_ISDIR(mode):
            target = os.fsencode(os.readlink(path)) if stat.S_ISLNK(mode) else b""
            parcel[os.path.relpath(path, root)] = ParcelFile(mode, target)
    return parcel


def _walk(top: Path, within: Path | None) -> Iterator[tuple[Path, os.stat_result]]:
    pending: list[tuple[Path, tuple[int, ...]]] = [(top, ())]
    while pending:
        path, above = pending.pop()
        status = path.lstat()
        if within and stat.S_ISLNK(status.st_mode) and os.path.exists(path) and path.resolve().is_relative_to(within):
            status = status if path.stat().st_ino in above else path.stat()
        yield path, status
        if stat.S_ISDIR(status.st_mode):
            pending += [(child, (*above, status.st_ino)) for child in sorted(path.iterdir(), reverse=True)]


def unpack_parcel(parcel: Parcel, root: Path) -> None:
    def member(name: str, file: ParcelFile) -> Member:
        link = os.fsdecode(file.content) if stat.S_ISLNK(file.mode) else ""
        return Member(name, file.mode, write=lambda path: path.write_bytes(file.content), link=link)

    try:
        unpack((member(name, file) for name, file in parcel.items()), root, most_bytes=LIMIT)
    except Refusal as error:
        cause = f"what another machine sent cannot be put into {root}: {error}"
        raise MachineError(cause, remedy="check that machine") from None
