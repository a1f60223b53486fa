"""A task in a registry: an artifact that refers to its image, with one archive to run it and one with the answers.

Whoever made it is not trusted. It can write only plain files, into its own task's folders.
"""

import shutil
import stat
import zipfile
import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from toolkit.core import progress
from toolkit.core.errors import CheckFailed
from toolkit.core.files import hash_file, remove_tree
from toolkit.core.names import printable
from toolkit.core.unpacking import Member, Refusal, unpack
from toolkit.core.validation import NewerFormat
from toolkit.distribution.artifacts import artifact
from toolkit.host.net.download import fetch
from toolkit.host.registry.client import Manifest, Repository
from toolkit.host.store import Store
from toolkit.workspace import Workspace

Files = dict[Path, Path | bytes]  # by their paths in the workspace

TASK = "application/vnd.gtn-toolkit.task.v1+zip"
ANSWERS = "application/vnd.gtn-toolkit.answers.v1+zip"
PARTS = ("tasks", "lockfiles")
MOST_BYTES, MOST_FILES = 4 << 30, 50_000  # of each archive


def push_package(
    workspace: Workspace, repository: Repository, image: Manifest, parts: Sequence[Files]
) -> Manifest | None:
    """Upload the archives, and return their manifest. None for a task that nobody could pull."""
    for files in parts:
        size = sum(len(each) if isinstance(each, bytes) else each.stat().st_size for each in files.values())
        if size > MOST_BYTES or len(files) > MOST_FILES:
            limit = f"{MOST_BYTES >> 30} GiB or {MOST_FILES:,} files"
            progress.warn(f"only the image goes to {repository}, as the task is over {limit}: give its data addresses")
            return None
    layers = []
    with workspace.store.scratch() as scratch:
        for kind, name, files in zip((TASK, ANSWERS), ("task.zip", "answers.zip"), parts, strict=False):
            _pack(files, workspace.root, archive := scratch / name)
            if not repository.has_blob(digest := f"sha256:{hash_file(archive)}"):
                repository.upload(digest, archive)
            title = {"org.opencontainers.image.title": name}
            layers.append({"mediaType": kind, "digest": digest, "size": archive.stat().st_size, "annotations": title})
    return artifact(repository, layers, subject=image.descriptor)


def _pack(files: Files, root: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path, content in sorted(files.items()):
            entry = zipfile.ZipInfo(path.relative_to(root).as_posix())
            entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w", force_zip64=True) as member:
                if isinstance(content, bytes):
                    member.write(content)
                else:
                    with content.open("rb") as file:
                        shutil.copyfileobj(file, member)


def unpack_package(store: Store, repository: Repository, package: Manifest, task_id: str, root: Path) -> bool:
    """Into the empty folder `root`. Returns whether it has the answers."""
    kinds = [layer.get("mediaType") for layer in package.layers]
    if kinds not in ([TASK], [TASK, ANSWERS]):
        raise NewerFormat(
            f"{repository}@{package.digest} has a newer format than this toolkit reads", remedy="upgrade gtn-toolkit"
        )
    try:
        for layer in package.layers:
            # These stand in for the true ones, which the answers have.
            for stand_in in (*root.glob("tasks/*/cases.yml"), *root.glob("tasks/*/**/.job-*.yml")):
                remove_tree(stand_in)
            with store.scratch() as scratch:
                _unpack_part(_download(store, repository, layer, scratch), task_id, scratch / "files")
                shutil.copytree(scratch / "files", root, dirs_exist_ok=True)
    except (Refusal, zipfile.BadZipFile, zlib.error, EOFError, shutil.Error, NotADirectoryError) as error:
        raise CheckFailed(
            f"the task in {repository}@{package.digest} is refused: {error}", remedy="ask its publisher to mend it"
        ) from None
    return ANSWERS in kinds


def _download(store: Store, repository: Repository, layer: dict[str, Any], folder: Path) -> Path:
    remote = repository.remote(layer)
    if remote.size is None or remote.size > MOST_BYTES:
        raise Refusal(f"it is over {MOST_BYTES >> 30} GiB")
    return fetch(store, remote, folder / f"{folder.name}.zip")  # a name that no other download has


def _unpack_part(file: Path, task_id: str, root: Path) -> None:
    def write(entry: zipfile.ZipInfo, path: Path) -> None:
        with archive.open(entry) as source, path.open("wb") as target:
            shutil.copyfileobj(source, target)

    def member(entry: zipfile.ZipInfo) -> Member:
        parts = PurePosixPath(entry.filename).parts
        if len(parts) < 3 or parts[0] not in PARTS or parts[1] != task_id:
            raise Refusal(f"{printable(entry.filename)} is not a file of {task_id}")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or entry.flag_bits & 0x61:
            raise Refusal(f"{printable(entry.filename)} is encrypted, or packed in an unknown way")
        return Member(entry.filename, stat.S_IFREG | 0o644, entry.file_size, partial(write, entry))

    root.mkdir()
    with zipfile.ZipFile(file) as archive:
        unpack(map(member, archive.infolist()), root, most_bytes=MOST_BYTES, most_files=MOST_FILES)
