"""Finding the files of a case on this machine. A data host is contacted only when the user has asked for that."""

import json
import os
import threading
import zipfile
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from toolkit.core import progress
from toolkit.core.checksums import is_unchanged, note_checksum
from toolkit.core.errors import BadInput, MachineError, Place, Unavailable, did_you_mean
from toolkit.core.files import chunks, hash_bytes, hash_file, hash_json, write_files
from toolkit.core.names import data_name
from toolkit.host.net.download import Remote, fetch, is_whole, mismatch
from toolkit.host.net.packages import fetch_packages, stored
from toolkit.host.store import admit
from toolkit.model.cases.addresses import ZENODO_FORM, current_address, is_retired
from toolkit.model.cases.model import File, Preparation
from toolkit.model.locks.lock import Lock
from toolkit.recipe.v1.archives import conda_entries, deb_entries
from toolkit.recipe.v1.tarstream import FILE, TarEntry
from toolkit.workspace import Workspace


def can_download(file: File) -> bool:
    return current_address(file.url or "").startswith(("http://", "https://"))


def ways_to_get(task_id: str, files: Collection[File], *, has_online_flag: bool = False) -> str:
    """Those that work for all of these, which are not on this machine."""
    ways = []
    if all(map(can_download, files)):
        ways += ["pass --online"] * has_online_flag + [f"run `toolkit download {task_id}`"]
    if all(file.hashes and not (file.package or file.prepared) for file in files):
        ways.append("set TOOLKIT_DATA_DIR to a folder that holds it")
    return ", or ".join(ways)


def advice_on(task_id: str, file: File, *, has_online_flag: bool = False) -> str:
    if file.prepared or file.package:
        return f"run `toolkit verify {task_id}`"
    ways = ways_to_get(task_id, [file], has_online_flag=has_online_flag)
    return ways or "fetch it yourself, and give the case its `path`"


class Locator:
    def __init__(self, workspace: Workspace, *, online: bool, use_mirrors: bool = True) -> None:
        self.workspace, self.store, self.online = workspace, workspace.store, online
        self.use_mirrors = use_mirrors
        self.data_dir = workspace.settings.data_dir
        if self.data_dir and not self.data_dir.is_dir():
            raise BadInput(
                f"TOOLKIT_DATA_DIR is {self.data_dir}, which is not a folder", remedy="correct it, or unset it"
            )
        self._listing: list[Path] | None = None
        self._guard = threading.Lock()

    def find(self, file: File, lock: Lock | None) -> Path:
        if file.contents is not None:
            path = self.store.data / f"sha256-{hash_bytes(file.contents.encode())}"
            write_files({path: file.contents})
            return self._checked(file, path)
        if file.package:
            return self._checked(file, self._from_package(*file.package, lock))
        if file.prepared:
            return self._checked(file, self._prepared(*file.prepared, lock))
        if file.path:
            self.refuse_outside(file.path)
        if file.path and os.path.isfile(file.path):
            if not os.access(file.path, os.R_OK):
                raise BadInput(
                    "cannot be read", subject=Place(os.path.normpath(file.path)), remedy="correct its permissions"
                )
            return self._checked(file, file.path)
        if (file.url or file.hashes) and is_whole(self._in_store(file), file.hashes):
            return self._in_store(file)
        if found := self._in_data_dir(file):
            return found
        if file.path and os.path.exists(file.path):
            raise BadInput(
                "is not a plain file",
                subject=Place(os.path.normpath(file.path)),
                remedy="name a file, or write `class: Directory` for a folder",
            )
        if file.path:
            raise BadInput(
                "does not exist", subject=Place(os.path.normpath(file.path)), remedy="correct the path, or restore it"
            )
        if file.url and not can_download(file):
            raise Unavailable(f"{file.name} is at {file.url}, and only http and https are downloaded")
        if file.url and self.online:
            return self._download(file, file.url)
        state = "is damaged in the store" if self._in_store(file).exists() else "is not on this machine"
        raise Unavailable(f"{file.name} {state}" + (f": {file.url}" if file.url else ""))

    def place_of_prepared(self, preparation: Preparation, name: str, lock: Lock) -> Path:
        local = [hash_file(self.find(file, lock)) for file in preparation.sources if file.path]
        packages = [lock.fingerprint, *(package.sha256 for package in lock.data)]
        return self.store.data / f"prepared-{hash_json([preparation.fingerprint, local, packages, name])}"

    def _prepared(self, preparation: Preparation, name: str, lock: Lock | None) -> Path:
        if lock and is_unchanged(place := self.place_of_prepared(preparation, name, lock)):
            return place
        raise Unavailable(f"{name} has not been prepared on this machine")

    def _download(self, file: File, written: str) -> Path:
        url = current_address(written)
        try:
            with progress.meter(f"downloading {file.name}") as meter:
                return fetch(self.store, Remote(url, file.name, file.hashes), self._in_store(file), meter)
        except MachineError as error:
            if is_retired(url):
                raise error.advising(
                    f"Zenodo has retired this form: find the record, and write {ZENODO_FORM}"
                ) from None
            if url != written:
                by_hand = "if that persists, fetch it yourself into TOOLKIT_DATA_DIR, and give the case its `hashes`"
                raise error.advising(f"{error.remedy}\nit was asked for in place of {written}; {by_hand}") from None
            raise

    def refuse_outside(self, path: Path) -> None:
        """A task may come from anyone, and must not be able to mount the user's other files."""
        real = Path(os.path.realpath(path))
        if not any(real.is_relative_to(folder.resolve()) for folder in (self.workspace.root, self.data_dir) if folder):
            raise BadInput(
                "leads outside the workspace",
                subject=Place(os.path.normpath(path)),
                remedy="move the file into the task's folder, or set TOOLKIT_DATA_DIR to a folder that holds it",
            )

    def _checked(self, file: File, path: Path) -> Path:
        if problem := mismatch(path, file.hashes):
            raise BadInput(
                "does not have the checksum that the case gives",
                problem,
                subject=Place(os.path.normpath(path) if file.path else file.name),
                remedy="make its script give the same bytes each time, or update `hashes`"
                if file.prepared
                else "restore it, or update `hashes`",
            )
        return path

    def _in_store(self, file: File) -> Path:
        return self.store.data / data_name(file.url, file.hashes)

    def data_files(self) -> list[Path]:
        with self._guard:
            if self._listing is None:
                self._listing = sorted(_walk(self.data_dir)) if self.data_dir else []
            return self._listing

    def _in_data_dir(self, file: File) -> Path | None:
        """By checksum alone: a file that merely has the right name is never taken."""
        if not self.data_dir or not file.hashes:
            return None
        algorithm, wanted = next(iter(file.hashes.items()))
        memo = self.store.indexes / f"data-dir-{hash_json([str(self.data_dir), algorithm])}.json"
        listing = self.data_files()
        with self._guard:
            known: dict[str, list[object]] = {}
            with suppress(OSError, ValueError):
                known = json.loads(memo.read_text())
            try:
                for path in sorted(listing, key=lambda path: path.name != file.name):
                    with suppress(OSError):
                        status = path.stat()
                        stamp: list[object] = [status.st_size, status.st_mtime_ns, status.st_ino]
                        if known.get(str(path), [])[:-1] != stamp:
                            known[str(path)] = [*stamp, hash_file(path, algorithm)]
                        if known[str(path)][-1] == wanted and is_whole(path, file.hashes):
                            return path
            finally:
                write_files({memo: json.dumps(known)})
        return None

    def _from_package(self, name: str, member: str, lock: Lock | None) -> Path:
        if lock is None:
            raise Unavailable(f"{member} is in the package {name}, and the task is not locked")
        packages = {package.name: package for package in (*lock.packages(), *lock.data)}
        if name not in packages:
            raise BadInput(
                f"the lock has no package `{name}`{did_you_mean(name, packages)}",
                remedy="correct its name, or add it to task.yml: "
                "under `data_packages` (Debian) or `packages` (conda, PyPI)",
            )
        package = packages[name]
        target = self.store.data / f"member-{hash_json([package.sha256, member])}"
        if is_unchanged(target):
            return target
        if not self.use_mirrors and not is_whole(stored(self.store, package), {"sha256": package.sha256}):
            raise Unavailable(f"{member} is in the package {name}, which is not on this machine")
        fetch_packages(self.store, self.workspace.mirrors, [package], lock.debian_snapshot, lock.task)
        seen = []
        for entry in _files_in(str(stored(self.store, package)), package.source):
            if entry.path == member:
                with self.store.scratch() as scratch:
                    with (scratch / "member").open("wb") as output:
                        output.writelines(entry.data)
                    note_checksum(scratch / "member", target)
                    return admit(scratch / "member", target)
            seen.append(entry.path)
        raise BadInput(
            f"the package {name} has no file {member}{did_you_mean(member, seen)}", remedy="correct the location"
        )


def _files_in(archive: str, source: str) -> Iterator[TarEntry]:
    if source == "pypi":
        with zipfile.ZipFile(archive) as wheel:
            for name in (name for name in wheel.namelist() if not name.endswith("/")):
                with wheel.open(name) as stream:
                    yield TarEntry(name, data=chunks(stream))
    else:
        entries = deb_entries(archive) if source == "debian" else conda_entries(archive, "pkg")
        yield from (entry for entry in entries if entry.kind == FILE)


def _walk(root: Path) -> Iterator[Path]:
    """Every file, also behind links to folders, which are common on clusters."""
    seen = set()
    for folder, subfolders, names in os.walk(root, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            subfolders.clear()
            continue
        seen.add(real)
        yield from (Path(folder, name) for name in names if os.path.isfile(os.path.join(folder, name)))
