"""Bytecode in a layer. `compiling` makes it, as an archive for each package and Python.

That archive names each member by the mark of its source, so it serves every environment, and never a changed file. It
is checked by time and size, and every file of an image has the same time.
"""

import glob
import os
import posixpath
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from ..v1 import EPOCH, conda
from ..v1.tarstream import TarEntry, file_entry, read_tar
from .contents import Contents


def series_of(version: str) -> str:
    return ".".join(version.split(".")[:2])


def bytecode_path(source: str, series: str) -> str:
    if series.startswith("2."):
        return f"{source}c"
    folder, name = posixpath.split(source.removesuffix(".py"))
    return posixpath.join(folder, "__pycache__", f"{name}.cpython-{series.replace('.', '')}.pyc")


def lacks_bytecode(path: str, series: str, paths: Container[str]) -> bool:
    """Tests get none, nor do programs, for which Python would not look."""
    folders = path.split("/")[:-1]
    is_module = path.endswith(".py") and folders[-1:] != ["bin"] and not {"test", "tests"}.intersection(folders)
    return is_module and bytecode_path(path, series) not in paths


def bytecode_files(file: str, root: str, contents: Contents, series: str) -> Iterator[TarEntry]:
    """For the files of one package, which `contents` has by their paths under `root`."""
    sources: dict[str, list[str]] = defaultdict(list)
    for path, mark in contents.items():
        if lacks_bytecode(path, series, contents):
            sources[mark].append(root + path)
    with open(file, "rb") as archive:
        for entry in read_tar(archive):
            content = b"".join(entry.data)
            yield from (file_entry(bytecode_path(path, series), content) for path in sources[entry.path])


def restamped(pyc: bytes) -> bytes:
    """A package's own bytecode, with the time of its source. Before Python 3.7, that follows the magic number."""
    is_old = pyc[2:4] == b"\r\n" and len(pyc) > 8 and not 3392 <= int.from_bytes(pyc[:2], "little") < 10000
    return pyc[:4] + EPOCH.to_bytes(4, "little") + pyc[8:] if is_old else conda._restamp(pyc)


def discard_bytecode(changed: Iterable[str]) -> dict[str, os.stat_result]:
    """A changed source of the same size would pass for the old one. Returns what was removed. Runs in the image."""
    stale = []
    for source in (path for path in changed if path.endswith(".py")):
        folder, name = os.path.split(glob.escape(source.removesuffix(".py")))
        stale += [*glob.glob(f"{folder}/__pycache__/{name}.*.pyc"), *glob.glob(f"{folder}/{name}.pyc")]
    removed = {path: os.lstat(path) for path in stale}
    for path in removed:
        os.unlink(path)
    return removed
