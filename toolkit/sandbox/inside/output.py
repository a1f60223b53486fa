"""A command's two streams and its report, as frames on the first process's standard output."""

import fcntl
import json
import os
import select
import struct
import sys
import termios
import threading
from typing import Any

HEAD = struct.Struct(">BI")  # the kind, and the size of what follows
OUT, ERROR, REPORT = range(3)


class Output:
    """What a background process writes once its command has ended is read and dropped, so that it can go on."""

    def __init__(self) -> None:
        self._pipes, self._guard = select.epoll(), threading.Lock()
        self._kinds: dict[int, int] = {}  # of the present command's pipes

    def open(self) -> list[int]:
        """The ends for a new command to write to."""
        pipes = [os.pipe(), os.pipe()]
        with self._guard:
            for kind, (own, _) in zip((OUT, ERROR), pipes, strict=True):
                os.set_blocking(own, False)
                self._kinds[own] = kind
                self._pipes.register(own, select.EPOLLIN)
        return [theirs for _, theirs in pipes]

    def pump(self) -> None:
        while True:
            for pipe, _ in self._pipes.poll():
                with self._guard:
                    self._forward(pipe)

    def _forward(self, pipe: int) -> None:
        try:
            data = os.read(pipe, 1 << 20)
        except BlockingIOError:
            return
        if not data:
            self._kinds.pop(pipe, None)
            self._pipes.unregister(pipe)
            os.close(pipe)
        elif pipe in self._kinds:
            _send(self._kinds[pipe], data)

    def close(self, report: dict[str, Any]) -> None:
        with self._guard:
            for pipe, kind in self._kinds.items():
                if waiting := int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder):
                    _send(kind, os.read(pipe, waiting))
            self._kinds.clear()
            _send(REPORT, json.dumps(report).encode())


def _send(kind: int, data: bytes) -> None:
    rest = memoryview(HEAD.pack(kind, len(data)) + data)
    while rest:
        rest = rest[os.write(1, rest) :]
