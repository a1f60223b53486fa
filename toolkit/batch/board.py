"""Live progress of many tasks: a table that is redrawn on a terminal, a line for each finished task in a log."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from toolkit.core import progress
from toolkit.core.terminal import guarded_output, one_line, raw_stderr

if TYPE_CHECKING:
    from rich.console import RenderableType


def _clock(since: float) -> str:
    minutes, seconds = divmod(int(time.monotonic() - since), 60)
    return f"{minutes}:{seconds:02}"


class Board:
    def __init__(self, total: int, *, logs: bool) -> None:
        self.total, self.done, self.failed = total, 0, 0
        self._logs = logs
        self._began = time.monotonic()
        self._running: dict[str, tuple[float, str]] = {}  # since when, and the latest news
        self._guard = threading.Lock()

    def start(self, name: str, news: str = "") -> None:
        with self._guard:
            self._running[name] = (time.monotonic(), news)

    def take(self, event: progress.Event) -> None:
        """One line of news goes into the row of its task. The rest is written above the table."""
        with self._guard:
            if event.kind in ("news", "transfer") and event.task in self._running and "\n" not in event.text:
                self._running[event.task] = (self._running[event.task][0], event.text)
                return
        if event.kind != "transfer":
            sys.stderr.write(f"{event}\n")

    def finish(self, name: str, *, failed: bool) -> None:
        with self._guard:
            since, _ = self._running.pop(name, (time.monotonic(), ""))
            self.done, self.failed = self.done + 1, self.failed + failed
            line = f"[{self.done}/{self.total}] {name} {'failed' if failed else 'done'} after {_clock(since)}"
        if self._logs:
            progress.say(line)

    def __rich__(self) -> "RenderableType":
        from rich.console import Group
        from rich.text import Text

        with self._guard:
            running, width = dict(self._running), max(map(len, self._running), default=0)
            counts = {"failed": self.failed, "running": len(running), "waiting": self.total - self.done - len(running)}
        states = "".join(f", {count} {state}" for state, count in counts.items() if count)
        rows = (f"  {name:{width}}  {_clock(since)}  {news}" for name, (since, news) in running.items())
        return Group(
            Text(f"{self.done} of {self.total} done{states}  {_clock(self._began)}", style="bold"),
            *(Text(one_line(row), no_wrap=True, overflow="ellipsis") for row in rows),
        )


@contextmanager
def open_board(total: int, *, shown: bool) -> Iterator[Board]:
    if not shown or not sys.stderr.isatty():
        yield Board(total, logs=shown)
        return
    from rich.console import Console
    from rich.live import Live

    board, console = Board(total, logs=False), Console(file=raw_stderr(), soft_wrap=True, markup=False, highlight=False)
    live = Live(board, console=console, transient=True, redirect_stdout=sys.stdout.isatty())
    with live, guarded_output(), progress.listening(board.take):  # the table puts streams of its own in place
        yield board
