"""What a Dask worker runs. Dask may call `serve` again for one order, on another worker; only one answer counts."""

import pickle
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable
from functools import cache
from pathlib import Path

from distributed import get_worker

from toolkit import __version__
from toolkit.batch.capacity import Capacity, machine
from toolkit.batch.order import Order, read_event
from toolkit.batch.perform import DELIVERY, ORDER, worker_settings
from toolkit.core.errors import EXPECTED, MachineError, ToolkitError, explained
from toolkit.core.files import remove_tree

_stopped: set[str] = set()  # the topics of commands that were interrupted
_capacity = cache(Capacity)  # one for all the threads of this worker


def stop(topic: str) -> None:
    _stopped.add(topic)


def serve(version: str, topic: str, pickled_order: bytes) -> bytes | ToolkitError:
    """Progress goes to `topic`: a job's name with its worker's as it starts, then with each line that it writes."""
    worker = get_worker()
    key = worker.get_current_task()
    if version != __version__:
        return MachineError(
            f"the worker {worker.name} has gtn-toolkit {__version__}, not {version}",
            remedy="install one version everywhere",
        )

    def is_unwanted() -> bool:
        state = worker.state.tasks.get(key)
        return topic in _stopped or state is None or state.state == "cancelled"

    order: Order = pickle.loads(pickled_order)
    folder = Path(tempfile.mkdtemp(prefix="gtn-toolkit-", dir=worker.local_directory))
    try:
        with _capacity(machine(worker_settings(order, folder))).hold(order.job.demand):
            if is_unwanted():
                return MachineError(f"{order.job.name} was not started", remedy="run the command again")
            worker.log_event(topic, [order.job.name, "worker", str(worker.name)])
            (folder / ORDER).write_bytes(pickled_order)
            last = _run(folder, lambda line: worker.log_event(topic, [order.job.name, "line", line]), is_unwanted)
        if not (folder / DELIVERY).exists():
            return MachineError(
                f"the work ended early on the worker {worker.name}", *last, remedy="run the command again"
            )
        return (folder / DELIVERY).read_bytes()
    except EXPECTED as error:
        return explained(error).within(f"on the worker {worker.name}")
    finally:
        remove_tree(folder)


def _run(folder: Path, on_line: Callable[[str], None], is_unwanted: Callable[[], bool]) -> list[str]:
    """Returns the last lines of the output. The process cleans up and ends if this one is killed."""
    last: deque[str] = deque(maxlen=5)
    with subprocess.Popen(
        [sys.executable, "-m", "toolkit.batch.perform"],
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        start_new_session=True,
    ) as process:

        def forward() -> None:
            for line in process.stdout or ():
                last.append(str(read_event(line.rstrip("\n"))))
                on_line(line.rstrip("\n"))

        reader = threading.Thread(target=forward, daemon=True)
        reader.start()
        while reader.is_alive():
            reader.join(0.2)
            if is_unwanted() and process.stdin:
                process.stdin.close()
    return list(last)
