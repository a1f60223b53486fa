"""Threads that stop, and clean up after themselves, when the user interrupts."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed, wait
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_interrupted = threading.Event()


def pause(seconds: float = 0) -> None:
    """Sleep. In a worker thread this is also where an interrupt of the main thread arrives."""
    if _interrupted.wait(seconds) or getattr(threading.current_thread(), "abandoned", False):
        raise KeyboardInterrupt


class BackgroundCall(threading.Thread, Generic[T]):
    """A call that may block. It runs beside the caller, who can still be interrupted."""

    def __init__(self, function: Callable[[], T]) -> None:
        super().__init__(daemon=True)
        self.abandoned = False
        self._function = function
        # Waited for in place of the thread: Python takes a thread for ended once its `join` has been interrupted.
        self._future: Future[T] = Future()
        self.start()

    def run(self) -> None:
        try:
            self._future.set_result(self._function())
        except BaseException as error:
            self._future.set_exception(error)

    def ends_by(self, deadline: float) -> bool:
        while not self._future.done() and time.monotonic() < deadline:
            wait([self._future], 0.05)
            pause()
        return self._future.done()

    def result(self) -> T:
        """If the caller is interrupted, the call stops at its next `pause`."""
        try:
            self.ends_by(float("inf"))
        except KeyboardInterrupt:
            self.abandoned = True
            raise
        return self._future.result()

    def finish(self) -> None:
        """Wait for the end, whatever the outcome, also after an interrupt."""
        wait([self._future])


class _Pool(ThreadPoolExecutor):
    def __init__(self, count: int) -> None:
        super().__init__(count)
        self._submitted: list[Future[Any]] = []

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future = super().submit(function, *args, **kwargs)
        self._submitted.append(future)
        return future

    def drain(self) -> None:
        """Unlike `shutdown`, this still waits when it is called again after an interrupt."""
        self.shutdown(wait=False, cancel_futures=True)
        wait([future for future in self._submitted if not future.cancelled()])
        self.shutdown()


@contextmanager
def workers(count: int) -> Iterator[ThreadPoolExecutor]:
    """A pool whose threads have all ended when the block has. Work that has not begun by then is dropped."""
    pool = _Pool(max(1, count))
    try:
        try:
            yield pool
        except Exception:
            pool.drain()
            raise
        pool.drain()
    except KeyboardInterrupt:
        _interrupted.set()
        pool.drain()
        if threading.current_thread() is threading.main_thread():
            _interrupted.clear()
        raise


def in_parallel(function: Callable[[T], R], items: Iterable[T], jobs: int) -> list[R]:
    """The results in the order of `items`. The first failure is raised."""
    if jobs <= 1:
        return [function(item) for item in items]
    with workers(jobs) as pool:
        futures = [pool.submit(function, item) for item in items]
        for future in as_completed(futures):
            future.result()
    return [future.result() for future in futures]
