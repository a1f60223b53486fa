"""Copies of wrappers in the store, by checksum. Galaxy loads only these, so it runs what was pinned."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from toolkit.core.files import hash_file, hash_json, new_folder, remove_tree
from toolkit.galaxy.wrappers.folders import Wrapper
from toolkit.host.store import Store

PUBLISHED = "wrappers"  # in the lock folder of a pulled task, and only if that has them all
_NOT_FOR_JOBS = ("test-data", "test_data", "static", "__pycache__")


class Contents(NamedTuple):
    """All that a wrapper may use: its folder, and the macros that it imports from outside that."""

    files: dict[str, Path]
    wrapper: str
    sha256: str


def _files_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _NOT_FOR_JOBS:
            continue
        if os.path.isfile(path):
            yield path
        # A folder with a .shed.yml is another repository.
        elif os.path.isdir(path) and path.resolve() not in above and not (path / ".shed.yml").exists():
            yield from _files_in(path, (*above, folder.resolve()))


def _checksum(files: dict[str, Path]) -> str:
    return hash_json({name: hash_file(path) for name, path in sorted(files.items())})


def contents_of(wrapper: Wrapper, repository: Path | None = None) -> Contents:
    """`repository` is the top of the wrapper's repository, where that is known."""
    path = Path(os.path.abspath(wrapper.path))
    found = {*_files_in(repository or path.parent), path, *(Path(os.path.abspath(each)) for each in wrapper.macros)}
    top = os.path.commonpath([each.parent for each in found])
    files = {os.path.relpath(each, top): each for each in found}
    return Contents(files, os.path.relpath(path, top), _checksum(files))


def _intact(folder: Path) -> Contents | None:
    """The folder's name is the checksum that its files must have."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {name: path for path in paths if "__pycache__" not in (name := str(path.relative_to(folder)))}
    return Contents(files, "", folder.name) if _checksum(files) == folder.name else None


def stored_copy(store: Store, sha256: str) -> Path | None:
    """The folder that holds those files, if it is there and intact."""
    return store.wrappers / sha256 if _intact(store.wrappers / sha256) else None


def published_copy(store: Store, lock_folder: Path, sha256: str) -> Path | None:
    """The same, of a wrapper that came from a registry with its task."""
    return (contents := _intact(lock_folder / PUBLISHED / sha256)) and keep(store, contents)


def keep(store: Store, contents: Contents) -> Path:
    folder = store.wrappers / contents.sha256
    with store.lock(str(folder)):
        if not stored_copy(store, contents.sha256):
            remove_tree(folder)
            store.wrappers.mkdir(exist_ok=True)
            with new_folder(folder) as fresh:
                for name, source in contents.files.items():
                    (fresh / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(source, fresh / name)
                    (fresh / name).chmod(0o755)  # the checksum leaves modes out, and some wrappers run their scripts
    return folder
