"""A blob as the bodies of requests: one, or several where a registry or its proxy limits their size."""

from collections.abc import Iterator
from typing import IO

from toolkit.core.concurrency import pause
from toolkit.core.progress import Meter

_LARGEST, _SMALLEST = 64 << 20, 256 << 10


def smaller_chunk(refused: int, least: int) -> int | None:
    """The size to try after one that was too large, if any. Limits are mostly set in whole MiB."""
    size = _LARGEST
    while size >= refused and size > _SMALLEST:
        size //= 2
    size = max(size, least)
    return size if size < refused else None


class Chunk:
    """A stretch of a file as a request's body, with progress."""

    def __init__(self, file: IO[bytes], start: int, size: int, meter: Meter | None) -> None:
        self.file, self.start, self.size, self.meter = file, start, size, meter

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[bytes]:
        while block := self.file.read(min(1 << 20, self.start + self.size - self.file.tell())):
            pause()
            if self.meter:
                self.meter.advance(len(block))
            yield block

    def rewound(self) -> "Chunk":
        if self.meter:
            self.meter.advance(self.start - self.file.tell())
        self.file.seek(self.start)
        return self
