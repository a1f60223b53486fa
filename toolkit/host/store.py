"""The store: downloads and layers by checksum, which any number of processes may share.

A file appears under its final name only once it is whole.
"""

import atexit
import fcntl
import os
import re
import secrets
import tempfile
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from toolkit.core.errors import MachineError, is_out_of_space
from toolkit.core.files import hash_bytes, locked, remove_tree, try_lock

_OWNER = "owner"


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.packages = root / "packages"
        self.data = root / "data"
        self.indexes = root / "indexes"
        self.partial = root / "partial"
        self.layers = root / "layers"
        self.programs = root / "programs"
        self.outputs = root / "outputs"
        self.targets = root / "targets"
        self.passes = root / "passes"
        self.wrappers = root / "wrappers"
        self.recordings = root / "recordings"
        self.tasks = root / "tasks"  # those of registries
        self.sessions = root / "tmp"
        self._session: Path | None = None
        self._descriptor = -1
        self._guard = threading.Lock()

    def lock(self, key: str, waiting_for: str = "") -> AbstractContextManager[None]:
        key = key.removeprefix(str(self.root))  # other processes may reach the store by another path
        return locked(self._writable(self.root / "locks") / hash_bytes(os.fsencode(key))[:32], waiting_for)

    def _writable(self, folder: Path) -> Path:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            cause = None if os.access(folder, os.W_OK) else f"you may not write to {folder}"
        except OSError as error:
            if is_out_of_space(error):
                raise
            cause = error.strerror
        if cause:
            raise MachineError(
                f"the store {self.root} cannot be used: {cause}",
                remedy="set TOOLKIT_CACHE_DIR to a folder that you can write to",
            )
        return folder

    @property
    def session(self) -> Path:
        """A temporary folder that is this process's for as long as it lives. Those of dead ones are swept away."""
        with self._guard:
            if self._session is None:
                self._session = self._open_session()
                atexit.register(self.close)
            return self._session

    def close(self) -> None:
        if self._session is not None:
            with suppress(OSError):
                remove_tree(self._session)
            os.close(self._descriptor)
            self._session = None

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        folder = Path(tempfile.mkdtemp(dir=self.session))
        try:
            yield folder
        finally:
            remove_tree(folder)

    def is_abandoned(self, session: Path) -> bool:
        """Whether `session` is a folder of this store whose process has ended."""
        is_ours = re.fullmatch("[0-9a-f]{12}", session.name)  # the store's folder may hold the user's files too
        if not is_ours or os.path.realpath(session.parent) != os.path.realpath(self.sessions):
            return False
        try:
            with (session / _OWNER).open() as owner:
                return try_lock(owner.fileno(), fcntl.LOCK_SH)
        except FileNotFoundError:
            return True
        except PermissionError:
            return False

    def _open_session(self) -> Path:
        self._writable(self.sessions)
        with self.lock("sessions"):
            for stale in filter(self.is_abandoned, self.sessions.iterdir()):
                with suppress(OSError):
                    remove_tree(stale)
            session = self.sessions / secrets.token_hex(6)
            session.mkdir()
            self._descriptor = os.open(session / _OWNER, os.O_CREAT | os.O_RDWR, 0o644)
            fcntl.flock(self._descriptor, fcntl.LOCK_EX)
        return session


def admit(source: Path, target: Path) -> Path:
    """Move a finished file to its place in the store."""
    target.parent.mkdir(parents=True, exist_ok=True)
    source.chmod(0o644)
    return source.replace(target)
