"""One command after another, in one container. They come on standard input, and its end is that of the container.

The main thread starts and traces them, since a trace belongs to one thread. Others read, pass output on, and keep the
limits.
"""

import json
import os
import queue
import signal
import socket
import threading
import time
from contextlib import suppress
from typing import Any, NoReturn

from .disk import DiskWatch
from .output import Output
from .processes import (
    IS_TRACED,
    become,
    end_all,
    end_session,
    is_stopped_from_outside,
    kills_for_memory,
    peak_memory,
    set_dumpable,
)
from .tracer import Tracer

Order = dict[str, Any]
_CANNOT_START = 126


class _Running:
    def __init__(self, pid: int, seconds: float) -> None:
        self.pid, self.deadline = pid, time.monotonic() + seconds
        self.stopped_by: str | None = None


class _Server:
    def __init__(self, setup: Order, tracer: Tracer) -> None:
        self.setup, self.tracer, self.output = setup, tracer, Output()
        self.orders: queue.SimpleQueue[Order | None] = queue.SimpleQueue()
        self.running: _Running | None = None
        self.watch, self.is_ending = self._new_watch(), False
        self.refused = self._try_tracing() if setup["trace"] else None

    def _new_watch(self) -> DiskWatch:
        return DiskWatch(self.setup["watched"], self.setup["disk"])

    def _try_tracing(self) -> str | None:
        """Before any command runs, since one could make it seem refused."""
        if (child := os.fork()) == 0:
            signal.pause()
        refused = self.tracer.seize(child)
        os.kill(child, signal.SIGKILL)
        self.tracer.follow(child)
        return refused

    def read_orders(self) -> None:
        """Each is a line of JSON, and then the bytes of its input."""
        with suppress(OSError, ValueError), open(0, "rb", closefd=False) as source:
            for line in source:
                order = json.loads(line)
                left = order["input"]
                order["input"] = os.memfd_create("input") if left else os.open(os.devnull, os.O_RDONLY)
                while left and (data := source.read(min(left, 1 << 20))):
                    left -= os.write(order["input"], data)
                if not left:
                    self._hand_over(order)
        self._end()

    def _hand_over(self, order: Order | None) -> None:
        """The main thread may be waiting for a child, so one ends."""
        self.orders.put(order)
        try:
            if os.fork() == 0:
                os._exit(0)
        except OSError:  # background processes have used up the limit
            end_all()

    def _end(self) -> None:
        self.is_ending = True
        self._stop_all("outside")
        self._hand_over(None)

    def _stop_all(self, cause: str) -> None:
        if running := self.running:
            running.stopped_by = running.stopped_by or cause
        end_all()

    def keep_time(self) -> None:
        while True:
            if is_stopped_from_outside(0.05) or self.is_ending:
                self._end()
            elif (running := self.running) and time.monotonic() > running.deadline:
                running.stopped_by = running.stopped_by or "time"
                end_session(running.pid)

    def keep_disk(self) -> None:
        while True:
            time.sleep(0.1)
            if (watch := self.watch).is_exceeded() and watch is self.watch:
                self._stop_all("disk")

    def next_order(self) -> Order | None:
        """Background processes are followed meanwhile."""
        with suppress(ChildProcessError):
            while self.orders.empty():
                self.tracer.step()
        return self.orders.get()

    def execute(self, order: Order) -> None:
        self.watch, kills = self._new_watch(), kills_for_memory()  # so that a command can make room
        streams = [order["input"], *self.output.open()]
        try:
            running = self._start(order, streams)
        except OSError:  # background processes have used up the limit, or have stopped this one
            end_all()
            running = None
        finally:
            for descriptor in streams:
                os.close(descriptor)
        status = self.tracer.follow(running.pid) if running else _CANNOT_START
        self.running, cause = None, running and running.stopped_by
        if running and cause == "time":
            end_session(running.pid)
        if not cause and self._new_watch().is_exceeded(is_last=True):
            self._stop_all(cause := "disk")
        report = {"status": status, "stopped_by": cause, "peak_memory": peak_memory()}
        self.output.close(report | {"lost_a_process": kills_for_memory() > kills})

    def _start(self, order: Order, streams: list[int]) -> _Running:
        own, theirs = socket.socketpair()
        with own, theirs:
            if (child := os.fork()) == 0:
                _enter(order, streams, theirs.fileno())
            self.running = running = _Running(child, order["seconds"])
            theirs.close()
            own.settimeout(10)
            is_traced = self.setup["trace"] and not self.refused
            with suppress(ConnectionError):  # it has ended already
                own.recv(1)
                if is_traced and self.tracer.seize(child):  # a background process took it first
                    os.kill(child, signal.SIGKILL)
                own.send(IS_TRACED if is_traced else b"x")
            return running


def _enter(order: Order, streams: list[int], link: int) -> NoReturn:
    """Until it has closed the first process's files, no other process may look into this one."""
    try:
        os.setsid()
        os.lseek(streams[0], 0, os.SEEK_SET)
        for number, descriptor in enumerate(streams):
            os.dup2(descriptor, number)
        os.dup2(link, 3, inheritable=False)
        os.closerange(4, os.sysconf("SC_OPEN_MAX"))
        set_dumpable(True)
        os.write(3, b"r")
        os.chdir(order["folder"])
        become(order["command"], order["variables"], 3)
    except OSError as error:
        os.write(2, os.fsencode(f"{error.filename}: {error.strerror}\n"))
    finally:
        os._exit(_CANNOT_START)


def serve(setup: Order, tracer: Tracer, open_files: int) -> int:
    server = _Server(setup, tracer)
    set_dumpable(False)
    for work in (server.read_orders, server.output.pump, server.keep_time, server.keep_disk):
        threading.Thread(target=work, daemon=True).start()
    tracer.write({"event": "start", "refused": server.refused, "open_files": open_files})
    while (order := server.next_order()) and not server.is_ending:
        server.execute(order)
    end_all()
    tracer.finish(setup["answer"])
    os._exit(0)  # a thread may still hold standard input
