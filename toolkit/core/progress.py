"""Progress, as events. They go to standard error unless something listens for them."""

import os
import shlex
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from toolkit.core.errors import redact
from toolkit.core.terminal import one_line, raw_stderr, visible
from toolkit.core.wording import sized

_CLEAR_LINE = "\r\x1b[K"
_lock = threading.Lock()


class Event(NamedTuple):
    """A `transfer` is outdated by the next event. A `detail` comes only with --verbose."""

    kind: Literal["news", "warning", "error", "transfer", "detail"]
    text: str
    task: str = ""

    def __str__(self) -> str:
        label = self.kind if self.kind in ("warning", "error") else ""
        return ": ".join(filter(None, (label, self.task, self.text)))


def _write(event: Event) -> None:
    line, stderr = visible(f"{event}\n"), raw_stderr()
    if stderr.isatty():
        redrawn = one_line(line)[: shutil.get_terminal_size().columns - 1]
        line = _CLEAR_LINE + (redrawn if event.kind == "transfer" else line)
    with _lock:
        stderr.write(line)
        stderr.flush()


_listeners: list[Callable[[Event], None]] = [_write]
_verbose_since: float | None = None


@contextmanager
def listening(listener: Callable[[Event], None]) -> Iterator[None]:
    """Within the block, the events of all threads go to `listener` alone."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def emit(event: Event) -> None:
    _listeners[-1](event._replace(text=redact(event.text)))


def say(text: str, task: str = "") -> None:
    emit(Event("news", text, task))


def warn(text: str, task: str = "") -> None:
    emit(Event("warning", text, task))


def detail(verb: str, text: str) -> None:
    """Something that was run or fetched."""
    if _verbose_since is not None:
        emit(Event("detail", f"[{time.monotonic() - _verbose_since:6.2f} s] {verb} {text}"))


def is_verbose() -> bool:
    return _verbose_since is not None


def be_verbose() -> None:
    """From now on details are events too, and so is each program that this process starts."""
    global _verbose_since

    def on_audit(name: str, arguments: tuple[Any, ...]) -> None:
        if name == "subprocess.Popen":
            detail("run", shlex.join(map(os.fsdecode, arguments[1])))

    if _verbose_since is None:
        _verbose_since = time.monotonic()
        sys.addaudithook(on_audit)


class Meter:
    """Bytes moved so far: told often on a terminal, and every few seconds in a log."""

    def __init__(self, title: str, total: int, task: str) -> None:
        self.title, self.total, self.task, self.done = title, total, task, 0
        self.started = self._told = time.monotonic()

    def advance(self, amount: int) -> None:
        now = time.monotonic()
        with _lock:
            self.done += amount
            if now - self._told < (0.1 if sys.stderr.isatty() else 5):
                return
            self._told = now
        share = f" of {sized(self.total)} ({min(100, 100 * self.done // self.total)}%)" if self.total else ""
        rate = sized(self.done / (now - self.started))
        emit(Event("transfer", f"{self.title}: {sized(self.done)}{share}, {rate}/s", self.task))


@contextmanager
def meter(title: str, total: int = 0, task: str = "") -> Iterator[Meter]:
    gauge = Meter(title, total, task)
    yield gauge
    if gauge.done:
        say(f"{title}: {sized(gauge.done)} in {time.monotonic() - gauge.started:.1f} s", task)
