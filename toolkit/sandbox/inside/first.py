"""The first process of a sandbox. It runs FOLDER/order, holds it to its limits, and reports to FOLDER/events.

An order with no command makes it serve one command after another.

The command has the same uid, and still cannot get at the reports: the files are unlinked before it starts (the host
keeps another link), this process is not dumpable, which closes its /proc entry, and no signal from inside a container
can stop its first process. Since it needs nothing of the toolkit, the limits hold when the toolkit is killed.
"""

import json
import os
import signal
import threading
import time
from typing import Any

from .disk import DiskWatch
from .processes import IS_TRACED, become, end_all, is_stopped_from_outside, limit_open_files, peak_memory, set_dumpable
from .tracer import Tracer


def _await_stop(seconds: float, causes: list[str]) -> None:
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        if is_stopped_from_outside(min(left, 3600)):
            break
    causes.append("outside" if left > 0 else "time")
    end_all()


def _await_full_disk(watch: DiskWatch, causes: list[str]) -> None:
    while not watch.is_exceeded():
        time.sleep(0.1)
    causes.append("disk")
    end_all()


def main(folder: str) -> int:
    if os.getpid() != 1:  # it ends every process that it may signal
        raise SystemExit("this must be the first process of a container")
    with open(f"{folder}/order") as file:
        order: dict[str, Any] = json.load(file)
    tracer = Tracer(os.open(f"{folder}/events", os.O_WRONLY | os.O_APPEND), order["writable"], order["first_tick"])
    for name in ("order", "events"):
        os.unlink(f"{folder}/{name}")
    open_files = limit_open_files(order["open_files"])
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
    if "command" not in order:
        from .serving import serve

        return serve(order | {"watched": [*order["writable"], folder]}, tracer, open_files)
    wait, go = os.pipe()
    if (child := os.fork()) == 0:
        become(order["command"], order["variables"], wait)
    refused = tracer.seize(child) if order["trace"] else None
    set_dumpable(False)
    causes: list[str] = []
    watch = DiskWatch([*order["writable"], folder], order["disk"])
    threading.Thread(target=_await_stop, args=(order["seconds"], causes), daemon=True).start()
    threading.Thread(target=_await_full_disk, args=(watch, causes), daemon=True).start()
    tracer.write({"event": "start", "refused": refused, "open_files": open_files})
    os.write(go, IS_TRACED if order["trace"] and not refused else b"x")
    status = tracer.follow(child)
    end_all()
    tracer.finish(order["answer"])
    if not causes and watch.is_exceeded(is_last=True):
        causes.append("disk")
    tracer.write({"event": "end", "stopped_by": causes[0] if causes else None, "peak_memory": peak_memory()})
    return status
