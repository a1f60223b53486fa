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

from toolkit.batch.order import Delivery, Order, dump, own_files, print_event
from toolkit.batch.parcel import Parcel, TooLarge, pack, unpack_parcel
from toolkit.batch.work import OUT, WORKSPACE
from toolkit.core import progress
from toolkit.core.errors import EXPECTED, MachineError, explained
from toolkit.model.settings import Settings, load_settings
from toolkit.workspace import Workspace

ORDER, DELIVERY = "order.pickle", "delivery.pickle"


def worker_settings(order: Order, folder: Path) -> Settings:
    return Settings(**order.settings | load_settings(folder).model_dump(exclude_unset=True))


def perform(order: Order, folder: Path) -> Delivery:
    if order.verbose:
        progress.be_verbose()
    settings = worker_settings(order, folder)
    if settings.data_dir and not settings.data_dir.is_dir():  # it is the sender's alone
        settings = settings.model_copy(update={"data_dir": None})
    task_id, workspace = order.job.task_id, Workspace(folder / WORKSPACE, settings)
    unpack_parcel(order.files, folder)
    os.chdir(workspace.root)
    before = own_files(workspace.root, task_id)
    value: object
    try:
        value = order.job.work(workspace, task_id)
    except EXPECTED as error:
        value = explained(error)
    except KeyboardInterrupt:
        value = MachineError(f"{order.job.name} was stopped on its worker", remedy="run the command again")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    after = own_files(workspace.root, task_id)
    out: Parcel = {}
    try:
        out = pack(OUT)
    except TooLarge as error:
        value = MachineError(
            error.headline, *error.details, remedy=f"it is kept on the worker, in {_keep(workspace, task_id)}"
        )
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
        with progress.listening(print_event):
            delivery = perform(pickle.loads((folder / ORDER).read_bytes()), folder)
    except KeyboardInterrupt:
        return
    (folder / DELIVERY).write_bytes(pickle.dumps(delivery))


if __name__ == "__main__":
    main()
