"""Reading an image back out of the engine, as a stream."""

import io
import json
import posixpath
from collections.abc import Callable, Iterable
from typing import IO, Any, TypeVar

from toolkit.core.compression import open_packed
from toolkit.core.concurrency import pause
from toolkit.host.engine.client import Engine
from toolkit.recipe.v1.tarstream import FILE, SYMLINK, read_tar

T = TypeVar("T")
_BUFFER = 1 << 20


class _Joined(io.RawIOBase):
    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = filter(None, chunks)
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        pause()
        self._rest = self._rest or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


def as_file(chunks: Iterable[bytes]) -> "io.BufferedReader[Any]":
    return io.BufferedReader(_Joined(chunks), _BUFFER)


def read_saved(engine: Engine, reference: str, consume: Callable[[IO[bytes]], T]) -> tuple[bytes, list[T]]:
    """The image's configuration, and what `consume` makes of each layer's tar, bottom first."""
    documents: dict[str, bytes] = {}
    layers: dict[str, T] = {}
    links: dict[str, str] = {}
    with engine.doing(f"hand over {reference}"):
        for entry in read_tar(as_file(engine.api.get_image(reference, _BUFFER))):
            if entry.kind == SYMLINK:
                links[entry.path] = posixpath.normpath(posixpath.join(posixpath.dirname(entry.path), entry.link))
            elif entry.kind == FILE:
                stream = as_file(entry.data)
                is_tar = stream.peek(262)[257:262] == b"ustar" or entry.path.endswith(".tar")
                if not is_tar and (entry.size < 20 or stream.peek(1)[:1] in b"{["):
                    documents[entry.path] = stream.read()
                else:
                    layers[entry.path] = consume(open_packed(stream))
    manifest = json.loads(documents["manifest.json"])[0]
    return documents[manifest["Config"]], [layers[links.get(name, name)] for name in manifest["Layers"]]
