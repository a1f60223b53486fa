"""Galaxy's own folder, seen from the host while Galaxy runs.

Whoever controls a template controls that folder, and may put a link in the place of any file or folder at any moment.
So each part of a path is opened without following links, and a file is read only under a name that Galaxy cannot reach.
"""

import itertools
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from toolkit.core.errors import BadInput, is_out_of_space
from toolkit.core.files import read_past

_NO_LINK = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
MOST_TEXT = 256 << 20  # of a job's configuration file


class Refused(BadInput):
    """Galaxy has turned a request down, or has done what no Galaxy does. The argument is the reason."""


class GalaxyFolder:
    def __init__(self, host: Path, inside: str, private: Path, most_bytes: int) -> None:
        """`private` is made, on the same file system. Paths are those of the container."""
        self._host, self._inside, self._private, self._most_bytes = host, inside, private, most_bytes
        self._numbers = itertools.count()
        self._copies: dict[Path, Path] = {}
        private.mkdir()

    @contextmanager
    def _opened(self, folder: PurePosixPath) -> Iterator[int]:
        if not folder.is_relative_to(self._inside) or ".." in folder.parts:
            raise Refused(f"it names {folder}, which is not in its own folder")
        descriptor = os.open(self._host, _NO_LINK)
        try:
            for part in folder.relative_to(self._inside).parts:
                descriptor, above = os.open(part, _NO_LINK, dir_fd=descriptor), descriptor
                os.close(above)
            yield descriptor
        except OSError as error:
            if is_out_of_space(error):
                raise
            raise Refused(f"{folder} or a file in it cannot be used: {error.strerror}") from None
        finally:
            os.close(descriptor)

    def _private_name(self) -> Path:
        return self._private / str(next(self._numbers))

    def take(self, path: str) -> Path:
        """Another name for a regular file."""
        place, taken = PurePosixPath(path), self._private_name()
        with self._opened(place.parent) as folder:
            os.link(place.name, taken, src_dir_fd=folder, follow_symlinks=False)
        found = taken.lstat()
        if not stat.S_ISREG(found.st_mode) or found.st_size > self._most_bytes:
            taken.unlink()
            raise Refused(f"{path} is not a regular file within the limit of disk")
        if not found.st_mode & stat.S_IRUSR:
            taken.chmod(0o600)
        return taken

    def read(self, path: str) -> bytes | None:
        """None if there is no such regular file."""
        try:
            taken = self.take(path)
        except Refused:
            return None
        with taken.open("rb") as file:
            taken.unlink()
            if len(content := read_past(file, MOST_TEXT)) > MOST_TEXT:
                raise Refused(f"{path} is over {MOST_TEXT >> 20} MiB")
        return content

    def files_below(self, path: str) -> list[str]:
        """The regular files, by their paths from there."""
        found: list[str] = []
        with suppress(Refused), self._opened(PurePosixPath(path)) as top:
            for folder, _, names, descriptor in os.fwalk(dir_fd=top):
                modes = {name: os.lstat(name, dir_fd=descriptor).st_mode for name in names}
                found += (str(PurePosixPath(folder, name)) for name, mode in modes.items() if stat.S_ISREG(mode))
        return sorted(found)

    def make_folder(self, path: str) -> None:
        with self._opened(PurePosixPath(path).parent) as folder, suppress(FileExistsError):
            os.mkdir(PurePosixPath(path).name, dir_fd=folder)

    def link(self, source: Path, path: str) -> None:
        """Galaxy can then change `source`."""
        place = PurePosixPath(path)
        with self._opened(place.parent) as folder:
            with suppress(FileNotFoundError):
                os.unlink(place.name, dir_fd=folder)
            os.link(source, place.name, dst_dir_fd=folder)

    def write(self, content: Path | bytes, path: str) -> None:
        """A file is copied once, however many names it gets."""
        if isinstance(content, bytes):
            (copy := self._private_name()).write_bytes(content)
            self.link(copy, path)
            copy.unlink()
            return
        if content not in self._copies:
            self._copies[content] = shutil.copyfile(content, self._private_name())
        self.link(self._copies[content], path)
