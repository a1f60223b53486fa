"""Progress, on standard error."""

import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from toolkit.errors import redact

_lock = threading.Lock()
_CLEAR_LINE = "\r\x1b[K"
_takers: list[Callable[[str], bool]] = []


@contextmanager
def diverted(take: Callable[[str], bool]) -> Iterator[None]:
    """While something else draws on the terminal, it is offered each line first, and no line is redrawn."""
    _takers.append(take)
    try:
        yield
    finally:
        _takers.remove(take)


def say(message: str) -> None:
    if any(take(redact(message)) for take in _takers):
        return
    with _lock:
        sys.stderr.write((_CLEAR_LINE if sys.stderr.isatty() and not _takers else "") + redact(message) + "\n")
        sys.stderr.flush()


def size(count: float) -> str:
    for unit in ("B", "kB", "MB", "GB"):
        if count < 1000:
            return f"{count:.0f} {unit}" if unit == "B" or count >= 100 else f"{count:.1f} {unit}"
        count /= 1000
    return f"{count:.1f} TB"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


class Meter:
    """Bytes moved so far: one line redrawn on a terminal, a line every few seconds in a log."""

    def __init__(self, title: str, total: int = 0) -> None:
        self.title, self.total, self.done = title, total, 0
        self._started = self._shown = time.monotonic()

    def advance(self, amount: int) -> None:
        terminal, now = sys.stderr.isatty(), time.monotonic()
        with _lock:
            self.done += amount
            if now - self._shown < (0.1 if terminal else 5):
                return
            self._shown = now
            share = f" of {size(self.total)} ({min(100, 100 * self.done // self.total)}%)" if self.total else ""
            line = f"{self.title}: {size(self.done)}{share}, {size(self.done / (now - self._started))}/s"
            if _takers:
                _takers[-1](line)
                return
            sys.stderr.write(_CLEAR_LINE + line[: shutil.get_terminal_size().columns - 1] if terminal else line + "\n")
            sys.stderr.flush()


@contextmanager
def meter(title: str, total: int = 0) -> Iterator[Meter]:
    gauge, started = Meter(title, total), time.monotonic()
    yield gauge
    if gauge.done:
        say(f"{title}: {size(gauge.done)} in {time.monotonic() - started:.1f} s")
