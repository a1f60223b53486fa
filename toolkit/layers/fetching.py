"""A layer from a registry into the store: unpacked while it arrives, and checked as it was sent and as it unpacks."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from pathlib import Path
from typing import IO, Any, cast

from isal import igzip, isal_zlib

from toolkit.core import progress
from toolkit.core.compression import DAMAGED, compression_of, is_of_the_disk, open_as
from toolkit.core.concurrency import pause, workers
from toolkit.core.errors import CheckFailed
from toolkit.core.files import CHUNK, chunks
from toolkit.host.engine.saved import as_file
from toolkit.host.net.download import WrongContent, fetch, unfinished
from toolkit.host.registry.client import Repository
from toolkit.host.store import admit
from toolkit.layers.cache import LayerCache
from toolkit.layers.tars import has_layer, write_tar

Turn = AbstractContextManager[Callable[[], None]]

UNPACKS_TO = 3
_AT_ONCE = nullcontext(pause)
_GZIP: Any = igzip.IGzipFile  # several times as fast as zlib
_NO_ARCHIVE = (*DAMAGED, cast(type[Exception], isal_zlib.error))


def fetch_layer(
    cache: LayerCache,
    repository: Repository,
    diff_id: str,
    layer: dict[str, Any],
    meter: progress.Meter,
    turn: Turn = _AT_ONCE,
) -> None:
    """The download runs on while the unpacking waits for its `turn`."""
    store, remote = cache.store, repository.remote(layer)
    blob = store.layers / f"{remote.hashes['sha256']}.blob"
    with store.lock(diff_id):
        if has_layer(cache, diff_id):
            return
        with store.scratch() as scratch, workers(1) as pool, turn as wait_turn:
            tar, download = scratch / "layer.tar", pool.submit(fetch, store, remote, blob, meter)
            with closing(_arriving(unfinished(store, blob), download)) as arriving:
                found = _unpack(arriving, tar, download, (remote.size or 0) * UNPACKS_TO, wait_turn)
            _await(download)
            if found != diff_id:  # it was there already, or the download had to start again
                with blob.open("rb") as file:
                    found = _unpack(chunks(file), tar, download, 0, wait_turn)
            blob.unlink()
            if found != diff_id:
                raise CheckFailed(
                    f"a layer of {repository} unpacks to {found}, not {diff_id}", remedy="nothing was pulled"
                )
            admit(tar, cache.path(diff_id))


def _await(download: Future[Path]) -> None:
    try:
        download.result()
    except WrongContent as error:
        raise CheckFailed(
            error.headline, *error.details, remedy="nothing was pulled; do not use this registry"
        ) from None


def _arriving(path: Path, download: Future[Path]) -> Generator[bytes, None, None]:
    """What the download writes to `path`, as it does so."""
    while not download.done():
        with suppress(FileNotFoundError), path.open("rb", buffering=0) as file:
            while not download.done():
                yield from chunks(file)
                _rest(download)
            yield from chunks(file)
        _rest(download)


def _rest(download: Future[Path]) -> None:
    wait([download], 0.01)
    pause()


def _unpack(blob: Iterator[bytes], tar: Path, download: Future[Path], room: int, wait_turn: Callable[[], None]) -> str:
    """The diff id, or why there is none. Until its checksum is known to be right, a blob gets only so much `room`."""

    def within_room(content: IO[bytes]) -> Iterator[bytes]:
        for number, chunk in enumerate(chunks(content)):
            if number * CHUNK > room and download.exception():
                return
            wait_turn()
            yield chunk

    try:
        packed = as_file(blob)
        kind = compression_of(packed)
        content = _GZIP(fileobj=packed) if kind == "gzip" else open_as(kind, packed)
        return write_tar(within_room(content), tar)
    except _NO_ARCHIVE as error:
        if is_of_the_disk(error):
            raise
        return f"no archive ({error})"
