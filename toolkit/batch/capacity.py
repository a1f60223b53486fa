"""The cores and memory of this machine, shared out among the tasks that want them."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from toolkit.core.concurrency import pause
from toolkit.model.settings import Settings

_CGROUPS = Path("/sys/fs/cgroup")


class Demand(NamedTuple):
    cores: int = 0
    memory: int = 0


NOTHING = Demand()  # for work that only reads files
LOCKING = Demand(1, 2 << 30)  # the solver holds conda-forge's whole index
BUILDING = Demand(1, 1 << 30)
SENDING = Demand(1, 256 << 20)


def machine(settings: Settings) -> Demand:
    """What the settings give, or else what the processor mask and the control groups of this process allow."""
    cores = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    memory = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")]
    for group in _control_groups(""):
        with suppress(OSError, ValueError):
            quota, period = map(int, (group / "cpu.max").read_text().split())
            cores.append(max(1, quota // period))
    for controller, name in (("", "memory.max"), ("memory", "memory.limit_in_bytes")):
        for group in _control_groups(controller):
            with suppress(OSError, ValueError):
                memory.append(int((group / name).read_text()))
    return Demand(settings.cores or min(cores), settings.memory or min(memory))


def _control_groups(controller: str) -> Iterator[Path]:
    """This process's group and those above it. In version 2 the controller has no name."""
    with suppress(OSError):
        for _, name, own in (line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines()):
            if name == controller:
                inner = Path(own.lstrip("/"))
                yield from (_CGROUPS / controller / group for group in (inner, *inner.parents))


class Capacity:
    """Demands are met in the order in which they came. One that is larger than the machine runs alone."""

    def __init__(self, total: Demand) -> None:
        self.total = total
        self._queue: dict[object, Demand] = {}  # those that are met come first
        self._guard = threading.Lock()

    @contextmanager
    def hold(self, demand: Demand) -> Iterator[None]:
        ticket = object()
        with self._guard:
            self._queue[ticket] = demand
        try:
            while not self._fits(ticket):
                pause(0.05)
            yield
        finally:
            with self._guard:
                del self._queue[ticket]

    def _fits(self, ticket: object) -> bool:
        with self._guard:
            demands = list(self._queue.values())[: list(self._queue).index(ticket) + 1]
        cores, memory = map(sum, zip(*demands, strict=True))
        return len(demands) == 1 or (cores <= self.total.cores and memory <= self.total.memory)
