"""Which layers may use a core. A pull mostly waits for the engine, which takes one layer at a time, bottom first."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from toolkit.core.concurrency import pause


class Turns:
    """The lowest layers go first, on half of the cores. The rest is left to the engine."""

    def __init__(self) -> None:
        self._cores = max(1, (os.cpu_count() or 1) // 2)
        self._working: set[int] = set()
        self._changed = threading.Condition()

    @contextmanager
    def of(self, depth: int) -> Iterator[Callable[[], None]]:
        """Yields what to call before each piece of work. It returns once it is this layer's turn."""

        def wait() -> None:
            with self._changed:
                while sum(each < depth for each in self._working) >= self._cores:
                    self._changed.wait(0.1)
                    pause()

        with self._changed:
            self._working.add(depth)
        try:
            yield wait
        finally:
            with self._changed:
                self._working.remove(depth)
                self._changed.notify_all()
