"""How fast one host is asked. All threads share this, since a rate limit counts their requests together."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from toolkit.core import progress
from toolkit.core.concurrency import pause

PER_HOST = 4
_SHORTEST_BACKOFF, _LONGEST_BACKOFF = 1, 60


class Pace:
    def __init__(self, host: str) -> None:
        self.host = host
        self._slots = threading.Semaphore(PER_HOST)
        self._guard = threading.Lock()
        self._quiet_until = 0.0
        self._throttled_since: float | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._slots:
            while (left := self._quiet_until - monotonic()) > 0:
                pause(left)
            yield

    def served(self) -> None:
        with self._guard:
            self._throttled_since = None

    def throttled(self) -> float:
        """Note a refusal. Returns for how many seconds the host has served nothing."""
        with self._guard:
            now = monotonic()
            # After a lull, this refusal says nothing about the time since the last one.
            if self._throttled_since is None or now > self._quiet_until + 2 * _LONGEST_BACKOFF:
                self._throttled_since = now
            return now - self._throttled_since

    def hold(self, throttled_for: float, asked: float | None) -> None:
        """Wait as long again as the host has been throttling, so that the waits double; or longer, if it asks."""
        wait = max(asked or 0, min(max(throttled_for, _SHORTEST_BACKOFF), _LONGEST_BACKOFF))
        with self._guard:
            now = monotonic()
            is_new, self._quiet_until = self._quiet_until <= now, max(self._quiet_until, now + wait)
        if is_new:
            why = "asks for a wait of" if asked == wait else "is busy; trying again in"
            progress.say(f"{self.host} {why} {wait:.0f} s")


_paces: dict[str, Pace] = {}


def pace_of(host: str) -> Pace:
    return _paces.setdefault(host, Pace(host))
