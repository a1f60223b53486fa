"""The sandbox of a harness: one container serves all its commands, so background processes live on between them."""

import json
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from toolkit.core.concurrency import BackgroundCall, pause
from toolkit.host.engine import containers
from toolkit.host.engine.client import Engine
from toolkit.host.engine.containers import ContainerSpec, Outcome, Sink
from toolkit.host.engine.logs import Log
from toolkit.sandbox.container import Command, Ran, Sandbox, stop_of
from toolkit.sandbox.inside.output import HEAD, REPORT

_KILLED = 137
_PATIENCE = 10  # seconds, for a first process that should have answered or ended


class _Server:
    """The container, as seen through its first process's standard streams."""

    def __init__(self, engine: Engine, spec: ContainerSpec) -> None:
        self._sinks: Sequence[Sequence[Sink]] = ()
        self._report: dict[str, Any] = {}
        self._pending, self._has_reported = bytearray(), threading.Event()
        self._input: Any = None
        self._is_connected = threading.Event()
        spec = replace(spec, input_to=self._connect, copies=(self._receive, len), most_log_bytes=1 << 16)
        self.running = BackgroundCall(lambda: containers.run(engine, spec))

    def _connect(self, connection: Any) -> None:
        self._input = connection
        self._is_connected.set()

    def _receive(self, data: bytes) -> None:
        self._pending += data
        while len(self._pending) >= HEAD.size:
            kind, size = HEAD.unpack_from(self._pending)
            if len(self._pending) < (end := HEAD.size + size):
                return
            frame = bytes(self._pending[HEAD.size : end])
            del self._pending[:end]
            if kind == REPORT:
                self._report = json.loads(frame)
                self._has_reported.set()
            else:
                for sink in self._sinks[kind] if self._sinks else ():
                    sink(frame)

    def _awaits(self, event: threading.Event, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not event.wait(0.05):
            pause()
            if not self.running.is_alive() or time.monotonic() > deadline:
                return event.is_set()
        return True

    def is_up(self) -> bool:
        return self._awaits(self._is_connected, float("inf"))

    def ask(self, command: Command, seconds: float, sinks: Sequence[Sequence[Sink]]) -> dict[str, Any] | None:
        """The command's report. None if the container has ended, or does not answer."""
        order = {"command": list(command.words), "variables": dict(command.variables), "folder": command.folder}
        line = json.dumps(order | {"seconds": seconds, "input": len(command.input)}).encode() + b"\n"
        self._has_reported.clear()
        self._sinks = sinks
        try:
            with suppress(OSError):
                self._input.sendall(line + command.input)
            return self._report if self._awaits(self._has_reported, seconds + _PATIENCE) else None
        finally:
            self._sinks = ()

    def end(self) -> Outcome | None:
        """None if it had to be stopped."""
        try:
            if self.is_up():
                with suppress(OSError):
                    self._input.shutdown(socket.SHUT_WR)
            return self.running.result() if self.running.ends_by(time.monotonic() + _PATIENCE) else None
        finally:
            self.running.abandoned = True
            self.running.finish()
            if self._input:
                self._input.close()


class LastingSandbox(Sandbox):
    """If its container is lost, the next command gets another."""

    container = ""  # the name of the last one
    _server: _Server | None = None
    _read = 0  # of the events, which each container writes anew
    _start: dict[str, Any] | None = None
    _end: dict[str, Any] | None = None

    def run(self, command: Command) -> Ran:
        server = self._server or self._serve(command)
        seconds, is_up = command.seconds or self.description.limits.time, server.is_up()
        began, most = time.monotonic(), command.most_log_bytes
        with closing(Log(self.log, most)) as out, closing(Log(self.error_log, most)) as errors:
            sinks: list[list[Sink]] = [[out.write], [errors.write]]
            for own, copy in zip(sinks, command.copies or (), strict=False):
                own.append(copy)
            try:
                self._end = end = server.ask(command, seconds, sinks) if is_up else None
            except KeyboardInterrupt:
                self.close()
                raise
            took = time.monotonic() - began
            if end is None or end["stopped_by"] == "outside":
                self._server = None
                ended = server.end() or Outcome(_KILLED, took, True, False)
                errors.write(self._crash_log.read_bytes())
                # Any limit that the command may have met comes first, so that it cannot make its run count for nothing.
                outcome = ended._replace(status=ended.status or _KILLED, timed_out=ended.timed_out or took > seconds)
            else:
                outcome = Outcome(end["status"], took, False, end["lost_a_process"])
        if self._start is None:
            self._start = super().reports().get("start")
            self._warn_of_open_files(self.reports())
        return Ran(outcome.status, took, stop_of(outcome, end), self._start is not None, outcome.out_of_memory)

    @property
    def _crash_log(self) -> Path:
        return self._last / "first.txt"

    def _serve(self, command: Command) -> _Server:
        self.clear()
        self._crash_log.touch()
        spec = self._container(command, {}, float("inf"))
        self.container = spec.name
        self._server = _Server(self.engine, replace(spec, log=self._last / "frames", error_log=self._crash_log))
        return self._server

    def clear(self) -> None:
        super().clear()
        self._read, self._start, self._end = 0, None, None

    def calls(self) -> Iterator[dict[str, Any]]:
        """Those that have not been asked for yet. A command's own line comes with the next command, or at the end."""
        with suppress(FileNotFoundError), self.events.open("rb") as lines:
            lines.seek(self._read)
            for line in (each for each in lines if each.endswith(b"}\n")):
                self._read += len(line)
                if line.startswith(b'{"program"'):
                    yield json.loads(line)

    def reports(self) -> dict[str, dict[str, Any]]:
        return {name: report for name, report in (("start", self._start), ("end", self._end)) if report}

    def close(self) -> None:
        server, self._server = self._server, None
        if server:
            server.end()
