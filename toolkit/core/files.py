"""File operations that leave nothing half done."""

import errno
import fcntl
import hashlib
import json
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from toolkit.core import progress
from toolkit.core.concurrency import pause
from toolkit.core.errors import BadInput, MachineError, Place, naming

CHUNK = 1 << 20


def hash_file(path: Path, algorithm: str = "sha256") -> str:
    digest = hashlib.new(algorithm, usedforsecurity=False)
    with naming(path), path.open("rb") as file:
        for chunk in chunks(file):
            pause()
            digest.update(chunk)
    return digest.hexdigest()


def hash_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def hash_json(value: object) -> str:
    return hash_bytes(json.dumps(value, sort_keys=True, separators=(",", ":")).encode())


def chunks(file: IO[bytes]) -> Iterator[bytes]:
    while chunk := file.read(CHUNK):
        yield chunk


def read_past(file: IO[bytes], most: int) -> bytes:
    """All of it, or enough to show that it is longer. `file.read(most + 1)` would reserve that much for any file."""
    pieces, size = [], 0
    while size <= most and (piece := file.read(min(CHUNK, most + 1 - size))):
        pieces.append(piece)
        size += len(piece)
    return b"".join(pieces)


def _sibling(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")


def write_files(contents: dict[Path, str | bytes | None]) -> list[Path]:
    """Give each path its content (None removes it) and return those that changed.

    Everything is written beside its place before anything is replaced, so a full disk changes no file.
    """
    staged: dict[Path, Path | None] = {}
    try:
        for path, content in contents.items():
            data = content.encode() if isinstance(content, str) else content
            if data == (path.read_bytes() if path.exists() else None):
                continue
            staged[path] = None
            if data is not None:
                staged[path] = temporary = _sibling(path)
                _write_durably(temporary, data, reported_as=path)
        for path, source in staged.items():
            if source is None:
                path.unlink(missing_ok=True)
            else:
                source.replace(path)
    finally:
        for source in filter(None, staged.values()):
            source.unlink(missing_ok=True)
    return list(staged)


def _write_durably(path: Path, data: bytes, reported_as: Path) -> None:
    try:
        with path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        error.filename = str(reported_as)
        raise


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yield a folder to fill. It becomes `path`, which must be absent or empty, only once it is whole."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise BadInput(
            "already exists and is not an empty folder",
            subject=Place(path),
            remedy="name a new folder, or remove this one",
        )
    inside = path.exists() and not os.access(path.absolute().parent, os.W_OK)
    temporary = _sibling(path.absolute() / "new" if inside else path.absolute())
    temporary.mkdir()
    try:
        yield temporary
        if path.exists():  # it may be a mount point, or somebody's current folder
            for child in temporary.iterdir():
                shutil.move(child, path)
        else:
            temporary.rename(path)
    finally:
        remove_tree(temporary)


def make_accessible(root: Path) -> None:
    """Let the owner read everything under `root` and change its folders. Links are not followed."""
    pending = [root]
    while pending:
        path = pending.pop()
        mode = path.lstat().st_mode
        needed = stat.S_IRWXU if stat.S_ISDIR(mode) else stat.S_IRUSR if stat.S_ISREG(mode) else 0
        if mode & needed != needed:
            path.chmod(mode | needed)
        if stat.S_ISDIR(mode):
            pending.extend(path.iterdir())


def remove_tree(root: Path) -> None:
    if root.is_symlink() or (root.exists() and not root.is_dir()):
        root.unlink(missing_ok=True)
    shutil.rmtree(root, ignore_errors=True)
    if root.exists():
        make_accessible(root)
        shutil.rmtree(root)


def try_lock(descriptor: int, mode: int = fcntl.LOCK_EX) -> bool:
    try:
        fcntl.flock(descriptor, mode | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError as error:
        if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
            raise
        raise MachineError(
            "the file system of the store cannot lock files", remedy="set TOOLKIT_CACHE_DIR to a folder on a local disk"
        ) from None
    return True


@contextmanager
def locked(path: Path, waiting_for: str = "", *, shared: bool = False) -> Iterator[None]:
    """Hold a lock across threads and processes. The kernel releases it if the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+") as file:
        while not try_lock(file.fileno(), fcntl.LOCK_SH if shared else fcntl.LOCK_EX):
            if waiting_for:
                progress.say(f"waiting for {waiting_for}")
                waiting_for = ""
            pause(0.05)
        yield


def copy_tree(source: Path, target: Path, *, within: Path) -> None:
    """Copy the files as writable ones. One behind a link is taken only if it lies in the folder `within`."""
    for path in sorted(source.rglob("*")):
        if path.is_file() and path.resolve().is_relative_to(within.resolve()):
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
