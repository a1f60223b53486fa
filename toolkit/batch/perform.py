"""`python -m toolkit.batch.perform`: carries out the order in the current folder, until standard input closes.

A process of its own gives each job on a worker the signals, the current folder and the clean-up of a command.
"""

import os
import pickle
import shutil
import signal
import tempfile
import threading
from pathlib import Path

from toolkit.batch.job import OUT, WORKSPACE
from toolkit.batch.order import Delivery, Order, dump, own_files
from toolkit.batch.parcel import Parcel, TooLarge, pack, unpack
from toolkit.errors import MachineError, ToolkitError, from_os_error
from toolkit.settings import Settings, load_settings
from toolkit.workspace import Workspace

ORDER, DELIVERY = "order.pickle", "delivery.pickle"


def worker_settings(order: Order, folder: Path) -> Settings:
    return Settings(**order.settings | load_settings(folder).model_dump(exclude_unset=True))


def perform(order: Order, folder: Path) -> Delivery:
    task_id, workspace = order.job.task_id, Workspace(folder / WORKSPACE)
    unpack(order.files, folder)
    os.chdir(workspace.root)
    workspace.settings = worker_settings(order, folder)
    if workspace.settings.data_dir and not workspace.settings.data_dir.is_dir():  # it is the sender's alone
        workspace.settings = workspace.settings.model_copy(update={"data_dir": None})
    before = own_files(workspace.root, task_id)
    value: object
    try:
        value = order.job.work(workspace, task_id)
    except ToolkitError as error:
        value = error
    except OSError as error:
        value = from_os_error(error)
    except KeyboardInterrupt:
        value = MachineError(f"{order.job.name} was stopped on its worker", "run the command again")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    after = own_files(workspace.root, task_id)
    out: Parcel = {}
    try:
        out = pack(OUT)
    except TooLarge as error:
        value = MachineError(*error.args[:2], f"it is kept on the worker, in {_keep(workspace, task_id)}")
    changes = {name: after.get(name) for name in before.keys() | after.keys() if before.get(name) != after.get(name)}
    return Delivery(dump(value, workspace.root), changes, out)


def _keep(workspace: Workspace, task_id: str) -> Path:
    (runs := workspace.store.root / "runs").mkdir(exist_ok=True)
    return Path(shutil.move(OUT, tempfile.mkdtemp(prefix=f"{task_id}-", dir=runs)))


def _stop_with_the_worker() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGINT)


def main() -> None:
    folder = Path.cwd()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a worker that a script started has it ignored
    threading.Thread(target=_stop_with_the_worker, daemon=True).start()
    try:
        delivery = perform(pickle.loads((folder / ORDER).read_bytes()), folder)
    except KeyboardInterrupt:
        return
    (folder / DELIVERY).write_bytes(pickle.dumps(delivery))


if __name__ == "__main__":
    main()
