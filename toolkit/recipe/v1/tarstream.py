"""Tar archives as streams.

`tarfile` is not used: its output has changed between Python versions, and a digest must not.
"""

import hashlib
import posixpath
import struct
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

from . import EPOCH, RecipeError

FILE, HARD_LINK, SYMLINK, FOLDER = b"0", b"1", b"2", b"5"
_BLOCK = 512
_CHUNK = 1 << 20
_HEADER = struct.Struct("100s8s8s8s12s12s8sc100s8s80x155s12x")
_USTAR = b"ustar\x0000"


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class TarEntry(NamedTuple):
    path: str
    kind: bytes = FILE
    mode: int = 0o644
    size: int = 0
    data: Iterable[bytes] = ()  # to be read before the next entry is asked for
    link: str = ""
    uid: int = 0
    gid: int = 0


def file_entry(path: str, content: bytes, mode: int = 0o644) -> TarEntry:
    return TarEntry(path, FILE, mode, len(content), (content,))


def clean(path: str) -> str:
    """`path` without `./` and `/` at its start. It may not climb out of the archive."""
    result = posixpath.normpath(path.lstrip("/"))
    if result == ".." or result.startswith("../"):
        raise RecipeError(f"the path {path} leads outside its archive")
    return "" if result == "." else result


def read_exactly(stream: Readable, size: int) -> Iterator[bytes]:
    while size:
        chunk = stream.read(min(size, _CHUNK))
        if not chunk:
            raise RecipeError("the archive ends early")
        size -= len(chunk)
        yield chunk


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode("utf-8", "surrogateescape")


def _number(field: bytes) -> int:
    if field[0] & 0x80:
        return int.from_bytes(field[1:], "big")
    try:
        return int(field.partition(b"\0")[0].strip() or b"0", 8)
    except ValueError:
        raise RecipeError("this is not a tar archive") from None


def _pax_records(data: bytes) -> Iterator[tuple[str, str]]:
    while data:
        length = int(data.partition(b" ")[0])
        key, _, value = data[: length - 1].partition(b" ")[2].partition(b"=")
        yield _text(key), _text(value)
        data = data[max(length, 1) :]


def read_tar(stream: Readable) -> Iterator[TarEntry]:
    """The entries of a ustar, GNU or pax archive. `stream` must return short reads only at its end."""
    extended: dict[str, str] = {}
    while (block := stream.read(_BLOCK)).strip(b"\0"):
        if len(block) < _BLOCK:
            raise RecipeError("the archive ends early")
        name, mode, uid, gid, length, _, _, kind, link, magic, prefix = _HEADER.unpack(block)
        size = int(extended["size"]) if "size" in extended else _number(length)
        data = read_exactly(stream, size)
        if kind == b"x":
            extended.update(_pax_records(b"".join(data)))
        elif kind in b"LK":
            extended["path" if kind == b"L" else "linkpath"] = _text(b"".join(data))
        elif kind != b"g":
            path = f"{_text(prefix)}/{_text(name)}" if magic == _USTAR and prefix[0] else _text(name)
            target = extended.get("linkpath") or _text(link)
            yield TarEntry(
                clean(extended.get("path") or path),
                FILE if kind in b"\x007" else kind,
                _number(mode) & 0o7777,
                size,
                data,
                clean(target) if kind == HARD_LINK else target,
                int(extended.get("uid") or _number(uid)),
                int(extended.get("gid") or _number(gid)),
            )
            extended = {}
        for _ in data:
            pass
        stream.read(-size % _BLOCK)


def _pax_record(key: str, value: bytes) -> bytes:
    body = b" %s=%s\n" % (key.encode(), value)
    length = len(body) + len(str(len(body)))
    return b"%d%s" % (len(body) + len(str(length)), body)


def header(entry: TarEntry) -> bytes:
    name = entry.path.encode("utf-8", "surrogateescape") + (b"/" if entry.kind == FOLDER else b"")
    link = entry.link.encode("utf-8", "surrogateescape")
    records = [_pax_record(key, value) for key, value in (("path", name), ("linkpath", link)) if len(value) > 100]
    size = entry.size
    if size >= 8**11:
        records.append(_pax_record("size", b"%d" % size))
        size = 0
    numbers = (b"%07o" % entry.mode, b"%07o" % entry.uid, b"%07o" % entry.gid, b"%011o" % size, b"%011o" % EPOCH)
    block = _HEADER.pack(name, *numbers, b" " * 8, entry.kind, link, _USTAR, b"")
    block = b"%s%06o\0 %s" % (block[:148], sum(block), block[156:])
    if not records:
        return block
    pax = b"".join(records)
    return header(TarEntry("PaxHeader", b"x", size=len(pax))) + pax + padding(len(pax)) + block


def padding(size: int) -> bytes:
    return bytes(-size % _BLOCK)


END = bytes(2 * _BLOCK)


class TarWriter:
    """Writes entries in the order given, with their folders before them. Of two with one path, the first stays."""

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self._write = write
        self._hash = hashlib.sha256()
        self._buffer: list[bytes] = []
        self._buffered = 0
        self._folders = {"": ""}  # each folder's real path, with the symbolic links in this archive followed
        self._links: dict[str, str] = {}
        self._kinds = {"": FOLDER}

    def add(self, entry: TarEntry) -> None:
        path = self._resolve(entry.path)
        if path in self._kinds:
            return
        self._kinds[path] = entry.kind
        if entry.kind == SYMLINK:
            self._links[path] = entry.link
        link = self._resolve(entry.link) if entry.kind == HARD_LINK else entry.link
        if entry.kind == HARD_LINK and (link == path or self._kinds.get(link, FOLDER) == FOLDER):
            raise RecipeError(f"{entry.path} is a hard link to {entry.link}, which is no file of its archive")
        self._emit(header(entry._replace(path=path, link=link)))
        written = 0
        for chunk in entry.data:
            written += len(chunk)
            self._emit(chunk)
        if written != entry.size:
            raise RecipeError(f"{entry.path} has {written} bytes, not the {entry.size} that it should")
        self._emit(padding(written))

    def add_all(self, entries: Iterable[TarEntry]) -> None:
        for entry in entries:
            self.add(entry)

    def close(self) -> str:
        """End the archive and return its sha256."""
        self._emit(END)
        self._flush()
        return self._hash.hexdigest()

    def _resolve(self, path: str, depth: int = 0) -> str:
        parent, _, name = path.rpartition("/")
        if parent not in self._folders:
            real = self._resolve(parent, depth)
            while real in self._links:
                depth += 1
                if depth > 40:
                    raise RecipeError(f"{parent} is a loop of symbolic links")
                real = self._resolve(clean(posixpath.join(posixpath.dirname(real), self._links[real])), depth)
            self.add(TarEntry(real, FOLDER, 0o755))
            if self._kinds[real] != FOLDER:
                raise RecipeError(f"{real} is both a file and the folder of {path}")
            self._folders[parent] = real
        return f"{self._folders[parent]}/{name}".lstrip("/")

    def _emit(self, data: bytes) -> None:
        self._buffer.append(data)
        self._buffered += len(data)
        if self._buffered >= _CHUNK:
            self._flush()

    def _flush(self) -> None:
        data = b"".join(self._buffer)
        self._buffer, self._buffered = [], 0
        self._hash.update(data)
        self._write(data)
