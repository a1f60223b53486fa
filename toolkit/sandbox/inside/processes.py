"""Starting, measuring and ending the processes of a sandbox."""

import ctypes
import glob
import os
import re
import resource
import signal
from contextlib import suppress
from typing import NoReturn

from .opens import stop_at_opens
from .programs import BASE, read

IS_TRACED = b"t"
_SET_DUMPABLE = 4
_PEAKS = ("/sys/fs/cgroup/memory.peak", "/sys/fs/cgroup/memory/memory.max_usage_in_bytes")
_KILLS = ("/sys/fs/cgroup/memory.events", "/sys/fs/cgroup/memory/memory.oom_control")

_libc = ctypes.CDLL(None)


def set_dumpable(is_dumpable: bool) -> None:
    """Only a process that is can be traced, or looked into through /proc."""
    _libc.prctl(_SET_DUMPABLE, int(is_dumpable), 0, 0, 0)


def is_stopped_from_outside(seconds: float) -> bool:
    """Waits so long for SIGTERM. One from outside the container has no sender in it."""
    received = signal.sigtimedwait({signal.SIGTERM}, seconds)
    return bool(received and received.si_pid == 0 and received.si_code == 0)


def end_session(leader: int) -> None:
    for path in glob.glob("/proc/[0-9]*"):
        with suppress(ProcessLookupError):
            if leader in (pid := int(path[6:]), os.getsid(pid)):
                os.kill(pid, signal.SIGKILL)


def kills_for_memory() -> int:
    for path in filter(os.path.exists, _KILLS):
        return sum(map(int, re.findall(rb"(?m)^oom_kill (\d+)", read(path, 4096))))
    return 0


def end_all() -> None:
    with suppress(ProcessLookupError):
        os.kill(-1, signal.SIGKILL)


def limit_open_files(wanted: int) -> int:
    """Set here, because an engine fails to start a container that asks for more than it has itself."""
    most = min(wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    return most


def peak_memory() -> int | None:
    for path in _PEAKS:
        with suppress(OSError, ValueError), open(path) as file:
            return int(file.read())
    return None


def become(command: list[str], variables: dict[str, str], go: int) -> NoReturn:
    if os.read(go, 1) == IS_TRACED:
        stop_at_opens()
    if command[0] == "/bin/bash":  # in an image on a foreign one, that may be an old bash or another shell
        command = [BASE + command[0], *command[1:]]
    os.environ.update(variables)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvp(command[0], command)
    except OSError as error:
        os.write(2, os.fsencode(f"{command[0]}: {error.strerror}\n"))
        os._exit(127 if isinstance(error, FileNotFoundError) else 126)
