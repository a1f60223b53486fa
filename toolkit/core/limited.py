"""Calls with a time limit. Each runs in a worker process, since nothing can stop a thread, or a function in C.

The limit is on processor time, so a busy machine changes no result, and the kernel enforces it. Workers are started
afresh, as a fork is not safe beside threads, and are used again, as their imports cost more than most calls.
"""

import atexit
import gc
import importlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any, TypeVar

from toolkit.core.concurrency import pause
from toolkit.core.errors import MachineError

T = TypeVar("T")

# A call that sleeps, or waits for a program, uses no processor time. By the clock it gets this many times its limit.
PATIENCE = 10
_START = "import sys; sys.path[:] = sys.argv[2:]; from toolkit.core.limited import serve; serve(int(sys.argv[1]))"

# Does in the caller's process what a call asks for. Gives the result, and the seconds that the limit grows by.
Helper = Callable[..., tuple[Any, float]]


class OutOfTime(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"it was stopped at its time limit of {seconds:.0f} s")


class Crashed(Exception):
    """The worker ended in the middle of a call."""


class _Worker:
    def __init__(self) -> None:
        self.pipe, theirs = Pipe()
        flags = ["-P", *["-B"] * sys.dont_write_bytecode, *["-S"] * sys.flags.no_site]
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, *flags, "-c", _START, str(theirs.fileno()), *map(str, sys.path)],
                env=os.environ | {"PYTHONOPTIMIZE": ""},  # Galaxy's checks are `assert` statements
                stdin=subprocess.DEVNULL,
                stdout=2,  # what a call prints is no part of a command's result
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    def has_news_by(self, deadline: float) -> bool:
        while not self.pipe.poll(0.05):
            pause()
            if time.monotonic() > deadline:
                return False
        return True

    def outcome(self, seconds: float, helper: Helper | None) -> tuple[bool, Any]:
        """Whether the call returned, and what it returned or raised."""
        deadline = time.monotonic() + PATIENCE * seconds
        while self.has_news_by(deadline):
            try:
                is_question, message = self.pipe.recv()
            except (EOFError, ConnectionError):
                if (status := self.end()) == -signal.SIGPROF:
                    break
                how = signal.strsignal(-status) if status < 0 else f"status {status}"
                raise Crashed(f"its process ended ({how})") from None
            if not is_question or helper is None:
                return message  # type: ignore[no-any-return]
            asked = time.monotonic()
            is_answered, reply = _attempt(helper, message)
            self.pipe.send((is_answered, reply))
            more = reply[1] if is_answered else 0
            seconds, deadline = seconds + more, deadline + PATIENCE * more + time.monotonic() - asked
        raise OutOfTime(seconds)

    def end(self) -> int:
        """Also ends the programs that it started."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.pipe.close()
        return self.process.wait()


_idle: list[_Worker] = []
os.register_at_fork(after_in_child=_idle.clear)


@atexit.register
def end_workers() -> None:
    while _idle:
        _idle.pop().end()


def _take_worker() -> _Worker:
    with suppress(IndexError):
        while (worker := _idle.pop()).process.poll() is not None:
            worker.end()
        return worker
    return _Worker()


def call(
    function: Callable[..., T],
    *arguments: object,
    seconds: float,
    imports: Sequence[str] = (),
    helper: Helper | None = None,
) -> T:
    """What `function` returns or raises; all of it must pickle. The time for `imports` and `helper` does not count."""
    worker = _take_worker()
    with tempfile.TemporaryDirectory() as scratch:  # a call that is stopped cannot clean up
        try:
            try:
                worker.pipe.send((sys.path, os.getcwd(), dict(os.environ), scratch, imports, seconds))
                worker.pipe.send((function, arguments))
                worker.has_news_by(float("inf"))
                worker.pipe.recv()
            except (EOFError, ConnectionError):
                raise MachineError(
                    f"{sys.executable} could not start a process for checks and metrics",
                    remedy="see its message above; free some memory, or install the toolkit again",
                ) from None
            has_returned, value = worker.outcome(seconds, helper)
        except BaseException:
            worker.end()
            raise
    _idle.append(worker)
    result: T = _unwrapped(has_returned, value)
    return result


def _attempt(function: Callable[..., Any], arguments: Sequence[object]) -> tuple[bool, Any]:
    try:
        return True, function(*arguments)
    except Exception as error:
        return False, error


def _unwrapped(has_returned: bool, value: Any) -> Any:
    if not has_returned:
        raise value
    return value


_caller: Connection  # in a worker
_asking = threading.Lock()


def ask(*arguments: object) -> Any:
    """Inside a call: what the caller's `helper` makes of these arguments."""
    with _asking:
        _caller.send((True, arguments))
        value, more = _unwrapped(*_caller.recv())
        signal.setitimer(signal.ITIMER_PROF, signal.getitimer(signal.ITIMER_PROF)[0] + more)
    return value


def serve(descriptor: int) -> None:
    """A worker's life. It ends when its caller has."""
    global _caller
    os.set_inheritable(descriptor, False)
    _caller = Connection(descriptor)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGPROF])
    with suppress(EOFError, ConnectionError):
        while True:
            sys.path[:], folder, variables, tempfile.tempdir, imports, seconds = _caller.recv()
            os.chdir(folder)
            os.environ.clear()
            os.environ.update(variables)
            function, arguments = _caller.recv()
            for name in set(imports) - sys.modules.keys():
                importlib.import_module(name)
                gc.freeze()  # or a large call's collections would go through all that was imported
            _caller.send("ready")
            signal.signal(signal.SIGPROF, signal.SIG_DFL)  # which ends the process
            signal.setitimer(signal.ITIMER_PROF, seconds)
            outcome = _attempt(function, arguments)
            signal.setitimer(signal.ITIMER_PROF, 0)
            sys.stdout.flush()
            _caller.send((False, outcome))
