"""Threads that stop, and clean up after themselves, when the user interrupts."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_interrupted = threading.Event()


def pause(seconds: float = 0) -> None:
    """Sleep. In a worker thread this is also where an interrupt of the main thread arrives."""
    if _interrupted.wait(seconds):
        raise KeyboardInterrupt


@contextmanager
def workers(count: int) -> Iterator[ThreadPoolExecutor]:
    """A pool whose threads have all ended when the block has. Work that has not begun by then is dropped."""
    pool = ThreadPoolExecutor(max(1, count))
    try:
        try:
            yield pool
        except Exception:
            pool.shutdown(cancel_futures=True)
            raise
        pool.shutdown(cancel_futures=True)
    except KeyboardInterrupt:
        _interrupted.set()
        pool.shutdown(cancel_futures=True)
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
