"""A container's output as a file: whole up to a limit, and never held up by whoever watches it."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from toolkit.core.concurrency import BackgroundCall
from toolkit.core.errors import naming
from toolkit.core.files import CHUNK

MOST_LOG_BYTES = 4 << 30
_KEPT_END = 1 << 20


class Log:
    """Past `limit` only the last MiB is kept, since errors stand there. A line marks the cut."""

    def __init__(self, path: Path, limit: int = MOST_LOG_BYTES) -> None:
        self.path, self._room, self._end, self._excess = path, limit, bytearray(), 0
        self._file = path.open("wb", buffering=0)

    @property
    def cut(self) -> int:
        """The number of bytes that are left out."""
        return max(0, self._excess - _KEPT_END)

    def write(self, data: bytes) -> None:
        kept, rest = data[: self._room], data[self._room :]
        self._room, self._excess = self._room - len(kept), self._excess + len(rest)
        self._put(kept)
        self._end += rest
        del self._end[:-_KEPT_END]

    def close(self) -> None:
        with self._file:
            if self.cut:
                self._put(f"\n[toolkit: the log was cut here, and {self.cut} bytes are left out]\n".encode())
            self._put(bytes(self._end))

    def _put(self, data: bytes) -> None:
        with naming(self.path):
            while data:
                data = data[self._file.write(data) :]


@contextmanager
def showing(log: Path, stream: IO[bytes]) -> Iterator[None]:
    """Copy a growing file to a stream. The block ends when the stream's reader, however slow, has had all of it."""
    is_complete = threading.Event()

    def follow() -> None:
        with suppress(BrokenPipeError), log.open("rb") as file:
            while True:
                was_complete, chunk = is_complete.is_set(), file.read(CHUNK)
                if chunk:
                    stream.write(chunk)
                    stream.flush()
                elif was_complete:
                    return
                else:
                    is_complete.wait(0.02)

    follower = BackgroundCall(follow)
    try:
        yield
    except BaseException:
        is_complete.set()
        follower.ends_by(time.monotonic() + 2)
        raise
    is_complete.set()
    follower.result()
