"""What a step changed in the file system, as a layer. Runs in the image.

Engines differ in what their own `commit` records, so the difference is taken here.
"""

import os
import posixpath
import stat
from collections.abc import Callable, Iterable, Iterator

from .tarstream import FILE, FOLDER, HARD_LINK, SYMLINK, TarEntry, TarWriter, read_exactly

MOUNTED_AT = "/.toolkit"
_FROM_THE_ENGINE = {MOUNTED_AT, "/.dockerenv", "/etc/hostname", "/etc/hosts", "/etc/mtab", "/etc/resolv.conf"}
_MOUNT_POINTS = {"/dev": 0o755, "/proc": 0o755, "/run": 0o755, "/sys": 0o755, "/tmp": 0o1777}

Snapshot = dict[str, os.stat_result]


def take(roots: Iterable[str] = ("/",), skip: Iterable[str] = ()) -> Snapshot:
    ignored = {*_FROM_THE_ENGINE, *_MOUNT_POINTS, *skip}
    found: Snapshot = {}
    pending = list(roots)
    while pending:
        with os.scandir(pending.pop()) as children:
            for child in children:
                if child.path not in ignored:
                    found[child.path] = status = child.stat(follow_symlinks=False)
                    if stat.S_ISDIR(status.st_mode):
                        pending.append(child.path)
    return found


def _identity(status: os.stat_result) -> tuple[int, ...]:
    owner = (status.st_mode, status.st_uid, status.st_gid)
    return owner if stat.S_ISDIR(status.st_mode) else (*owner, status.st_size, status.st_mtime_ns)


def write_changes(before: Snapshot | None, after: Snapshot, write: Callable[[bytes], object]) -> str:
    """Write the layer that turns `before` into `after`, or with no `before` a first layer, and return its sha256."""
    old = before or {}
    changed = {path for path, status in after.items() if path not in old or _identity(old[path]) != _identity(status)}
    removed = {path for path in old.keys() - after.keys() if _is_folder(posixpath.dirname(path), after, old)}
    paths = changed | removed
    for path in list(paths):
        while (path := posixpath.dirname(path)) != "/" and path not in paths:
            paths.add(path)
    archive = TarWriter(write)
    if before is None:
        archive.add_all(TarEntry(path[1:], FOLDER, mode) for path, mode in _MOUNT_POINTS.items())
        archive.add(TarEntry("run/lock", FOLDER, 0o1777))
    inodes: dict[int, str] = {}
    for path in sorted(paths, key=lambda path: path.split("/")):
        if path in removed:
            folder, name = posixpath.split(path[1:])
            archive.add(TarEntry(posixpath.join(folder, f".wh.{name}")))
        elif entry := _entry(path, after.get(path) or os.lstat(path), inodes):
            archive.add(entry)
    return archive.close()


def _is_folder(path: str, after: Snapshot, before: Snapshot) -> bool:
    return stat.S_ISDIR(after[path].st_mode) if path in after else path not in before


def _entry(path: str, status: os.stat_result, inodes: dict[int, str]) -> TarEntry | None:
    entry = TarEntry(path[1:], FILE, stat.S_IMODE(status.st_mode), uid=status.st_uid, gid=status.st_gid)
    if stat.S_ISDIR(status.st_mode):
        return entry._replace(kind=FOLDER)
    if stat.S_ISLNK(status.st_mode):
        return entry._replace(kind=SYMLINK, mode=0o777, link=os.readlink(path))
    if not stat.S_ISREG(status.st_mode):
        return None
    if status.st_nlink > 1 and inodes.setdefault(status.st_ino, entry.path) != entry.path:
        return entry._replace(kind=HARD_LINK, link=inodes[status.st_ino])
    return entry._replace(size=status.st_size, data=_content(path, status.st_size))


def _content(path: str, size: int) -> Iterator[bytes]:
    with open(path, "rb", buffering=0) as file:
        yield from read_exactly(file, size)
