"""Sending jobs to a Dask cluster. Workers need no shared disk: a task's files go with the job, and come back."""

import logging
import pickle
import secrets
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

import distributed

from toolkit import __version__
from toolkit.batch import worker
from toolkit.batch.board import Board
from toolkit.batch.order import Delivery, apply_changes, load, make_order, read_event
from toolkit.batch.parcel import unpack_parcel
from toolkit.batch.work import WorkItem
from toolkit.core import progress
from toolkit.core.concurrency import pause
from toolkit.core.errors import BadInput, MachineError, ToolkitError
from toolkit.workspace import Workspace

T = TypeVar("T")

_CLEAN_UP = 30  # seconds that an interrupted job has to send back what it wrote
_SAME_EVERYWHERE = "the scheduler and every worker need this version of gtn-toolkit[cluster], in their own Python"


class _Client(distributed.Client):  # type: ignore[misc]
    def __del__(self) -> None:
        """Dask's own waits for 20 s and then fails, on a client that never started."""


class Cluster:
    def __init__(self, workspace: Workspace, client: Any, board: Board) -> None:
        self.workspace, self._client, self._board = workspace, client, board
        self._topic = f"gtn-toolkit-{secrets.token_hex(8)}"
        self._workers: dict[str, str] = {}  # by job
        client.subscribe_topic(self._topic, self._on_event)

    def _on_event(self, event: tuple[float, list[str]]) -> None:
        name, kind, text = event[1]
        if kind == "line":
            progress.emit(read_event(text))
            return
        again = f", since {self._workers[name]} was lost" if name in self._workers else ""
        self._workers[name] = text
        self._board.start(name)
        progress.say(f"on the worker {text}{again}", name)

    def call(self, job: WorkItem[T]) -> T:
        order = pickle.dumps(make_order(self.workspace, job))
        try:
            future = self._client.submit(worker.serve, __version__, self._topic, order, pure=False)
        except Exception as error:  # Dask has no base class for its errors
            raise _lost(error) from None
        try:
            while not future.done():
                pause(0.05)
        except KeyboardInterrupt:
            self._stop(job, future)
            raise
        return self._receive(job, future)

    def _stop(self, job: WorkItem[Any], future: Any) -> None:
        with suppress(Exception):
            self._client.run(worker.stop, self._topic, on_error="ignore")
            deadline = time.monotonic() + _CLEAN_UP
            while job.name in self._workers and not future.done() and time.monotonic() < deadline:
                time.sleep(0.05)
            if future.done():
                self._receive(job, future)

    def _receive(self, job: WorkItem[T], future: Any) -> T:
        try:
            answer = future.result()
        except distributed.KilledWorker:
            raise MachineError(
                f"every worker that took {job.name} died", remedy="read the workers' logs; they may need more memory"
            ) from None
        except Exception as error:
            raise _lost(error) from None
        if isinstance(answer, ToolkitError):
            raise answer
        delivery: Delivery = pickle.loads(answer)
        apply_changes(self.workspace, job.task_id, delivery.changes)
        if job.out:
            unpack_parcel(delivery.out, job.out)
        if isinstance(value := load(delivery.value, self.workspace.root), ToolkitError):
            raise value
        return cast(T, value)


def _lost(error: Exception) -> MachineError:
    cause = str(error).strip().partition("\n")[0] or type(error).__name__
    return MachineError(
        f"the cluster did not do the work: {cause}", _SAME_EVERYWHERE, remedy="then run the command again"
    )


@contextmanager
def connect(workspace: Workspace, address: str, board: Board) -> Iterator[Cluster]:
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs tracebacks of what is reported here anyway
    warnings.filterwarnings("ignore", "Sending large graph")
    try:
        client = _Client(address, timeout=10, set_as_default=False, name="gtn-toolkit")
    except (ValueError, TypeError) as error:
        raise BadInput(f"--scheduler {address} cannot be used: {error}", remedy="write tcp://HOST:PORT") from None
    except (OSError, RuntimeError) as error:
        raise MachineError(
            f"no Dask scheduler answers at {address}", str(error), remedy="start one with `dask scheduler`"
        ) from None
    with client:
        if not client.nthreads():
            progress.say(f"the scheduler at {address} has no workers yet; waiting for some")
        yield Cluster(workspace, client, board)
