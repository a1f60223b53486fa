"""A clock for the waits between retries, which passes at once."""

import threading

from toolkit.host.net import http, pacing


class Clock:
    def __init__(self, monkeypatch):
        self.now, self._guard = 1000.0, threading.Lock()
        monkeypatch.setattr(pacing, "monotonic", lambda: self.now)
        monkeypatch.setattr(pacing, "_paces", {})
        for module in (pacing, http):
            monkeypatch.setattr(module, "pause", self.pause)

    def pause(self, seconds=0):
        with self._guard:
            self.now += seconds
