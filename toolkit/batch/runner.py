"""One command's work on its tasks. Commands say what to do; this decides where and when."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from toolkit.batch.board import Board, open_board
from toolkit.batch.capacity import Capacity, machine
from toolkit.batch.work import WorkItem
from toolkit.core import progress
from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import MachineError
from toolkit.workspace import Workspace

if TYPE_CHECKING:
    from toolkit.batch.cluster import Cluster

T = TypeVar("T")

_MOST_SENT = 64  # jobs that wait at a scheduler, each with its files


@dataclass(frozen=True)
class Placement:
    jobs: int | None = None  # at once; by default one, or all that a cluster can take
    scheduler: str | None = None


class Runner:
    def __init__(self, workspace: Workspace, jobs: int, board: Board, cluster: "Cluster | None") -> None:
        self.workspace, self.cluster = workspace, cluster
        self._jobs, self._board = jobs, board
        self._capacity = Capacity(machine(workspace.settings))

    def each(self, names: Sequence[str], one: Callable[[str], T], failed: Callable[[T], bool]) -> list[T]:
        """`one` runs here, in a thread, and hands its work to `call`."""

        def counted(name: str) -> T:
            result = one(name)
            self._board.finish(name, failed=failed(result))
            return result

        return in_parallel(counted, names, min(self._jobs, len(names)))

    def call(self, job: WorkItem[T]) -> T:
        if self.cluster:
            return self.cluster.call(job)
        with self._capacity.hold(job.demand):
            self._board.start(job.name)
            return job.work(self.workspace, job.task_id)


@contextmanager
def open_runner(workspace: Workspace, placement: Placement, count: int, *, quiet: bool = False) -> Iterator[Runner]:
    """For `count` jobs. Work that takes no time is `quiet`: it shows no progress."""
    with ExitStack() as stack:
        board, cluster = stack.enter_context(open_board(count, shown=count > 1 and not quiet)), None
        if placement.scheduler and count:
            try:
                from toolkit.batch.cluster import connect
            except ModuleNotFoundError:
                raise MachineError("--scheduler needs Dask", remedy="pip install 'gtn-toolkit[cluster]'") from None
            cluster = stack.enter_context(connect(workspace, placement.scheduler, board))
        yield Runner(workspace, placement.jobs or (_MOST_SENT if cluster else 1), board, cluster)


def with_exchange(workspace: Workspace, placement: Placement) -> Workspace:
    """Tell a cluster's workers where to leave images for each other."""
    if not placement.scheduler:
        return workspace
    from toolkit.host.registry.client import Registry

    settings = workspace.settings
    registry = (settings.registry or "").partition("@")[0].rstrip("/")
    exchange = settings.exchange or (registry and f"{registry}/exchange")
    if exchange:
        Registry(exchange)  # a malformed address is refused here, and not by each worker
    else:
        progress.say("no registry is set, so each worker builds the images that it needs; pass --registry")
    return workspace.with_settings(exchange=exchange)
