"""Tar archives that hold each content once. A file that comes again is a hard link to the first."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from ..v1 import RecipeError, tarstream
from ..v1.tarstream import FILE, FOLDER, HARD_LINK, SYMLINK, TarEntry, TarWriter, padding, read_exactly

_IN_MEMORY = 4 << 20
_MOST_LINKS = 30_000  # ext4 and btrfs allow about twice as many
_NAME, _FOLDER_AT, _FOLDER = 100, 345, 155  # in a ustar header

Content = tuple[str, int, int, int]  # a file's sha256, mode, owner and group


@contextmanager
def kept(entry: TarEntry) -> Iterator[Callable[[], Iterable[bytes]]]:
    """What gives an entry's data any number of times. A large one waits on disk."""
    if entry.size <= _IN_MEMORY:
        chunks = list(entry.data)
        yield lambda: chunks
        return
    with tempfile.TemporaryFile() as file:
        file.writelines(entry.data)

        def again() -> Iterator[bytes]:
            file.seek(0)
            return read_exactly(file, entry.size)

        yield again


def passing(chunks: Iterable[bytes], see: Callable[[bytes], object]) -> Iterator[bytes]:
    for chunk in chunks:
        see(chunk)
        yield chunk


def _header(entry: TarEntry) -> bytes:
    """A long path is split over ustar's two fields where it can be. A pax record would triple the cost of a link."""
    path = entry.path.encode("utf-8", "surrogateescape")
    cut = path.find(b"/", len(path) - _NAME) if len(path) >= _NAME else -1
    if not 0 < cut <= _FOLDER:
        return tarstream.header(entry)
    short = tarstream.header(entry._replace(path=path[cut + 1 :].decode("utf-8", "surrogateescape")))
    block = bytearray(short[-512:])
    block[_FOLDER_AT : _FOLDER_AT + cut] = path[:cut]
    block[148:156] = b" " * 8
    block[148:156] = b"%06o\0 " % sum(block)
    return short[:-512] + block


class LinkingWriter(TarWriter):
    def __init__(self, write: Callable[[bytes], object]) -> None:
        super().__init__(write)
        self._first: dict[Content, tuple[str, int]] = {}  # where each content lies, and how many names it has
        self._sizes: set[int] = set()
        # Each byte is hashed twice, for its file and for the archive. Another thread does the second.
        self._hasher = ThreadPoolExecutor(1)
        self._hashed = self._hasher.submit(self._hash.update, b"")

    def real_path(self, path: str) -> str:
        return self._resolve(path)

    def add(self, entry: TarEntry) -> None:
        if entry.kind == FILE:
            self.add_file(entry, [entry.path])
        elif (path := self._resolve(entry.path)) not in self._kinds:
            link = self._resolve(entry.link) if entry.kind == HARD_LINK else entry.link
            if entry.kind == HARD_LINK and self._kinds.get(link, FOLDER) == FOLDER:
                raise RecipeError(f"{entry.path} is a hard link to {entry.link}, which is no file of its archive")
            self._put(entry._replace(path=path, link=link))

    def add_file(self, entry: TarEntry, paths: Sequence[str]) -> str:
        """Put one content at each of `paths`, and return its sha256."""
        free = [path for path in map(self._resolve, paths) if path not in self._kinds]
        sha256 = hashlib.sha256()
        hashed = entry._replace(data=passing(entry.data, sha256.update))
        is_new = entry.size not in self._sizes
        self._sizes.add(entry.size)
        if is_new and entry.size and free:  # no earlier file can be the same, so this one need not wait for its hash
            self._put(hashed._replace(path=free[0]))
            for path in free[1:]:
                self._put_link(entry, path, free[0])
            self._first[sha256.hexdigest(), entry.mode, entry.uid, entry.gid] = free[0], len(free)
            return sha256.hexdigest()
        with kept(hashed) as data:
            content = sha256.hexdigest(), entry.mode, entry.uid, entry.gid
            for path in free:
                first, names = self._first.get(content, ("", _MOST_LINKS))
                if entry.size and names < _MOST_LINKS:
                    self._put_link(entry, path, first)
                    self._first[content] = first, names + 1
                else:
                    self._put(entry._replace(path=path, data=data()))
                    self._first[content] = path, 1
        return content[0]

    def close(self) -> str:
        super().close()
        self._hasher.shutdown()
        return self._hash.hexdigest()

    def _flush(self) -> None:
        data = b"".join(self._buffer)
        self._buffer, self._buffered = [], 0
        self._hashed.result()
        self._hashed = self._hasher.submit(self._hash.update, data)
        self._write(data)

    def _put_link(self, entry: TarEntry, path: str, first: str) -> None:
        self._put(entry._replace(path=path, kind=HARD_LINK, size=0, data=(), link=first))

    def _put(self, entry: TarEntry) -> None:
        self._kinds[entry.path] = entry.kind
        if entry.kind == SYMLINK:
            self._links[entry.path] = entry.link
        self._emit(_header(entry))
        written = 0
        for chunk in entry.data:
            written += len(chunk)
            self._emit(chunk)
        if written != entry.size:
            raise RecipeError(f"{entry.path} has {written} bytes, not the {entry.size} that it should")
        self._emit(padding(written))
