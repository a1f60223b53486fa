"""The layers of a finished image as files in the store, whether it was built here or not."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from toolkit.core import progress
from toolkit.core.concurrency import in_parallel, pause
from toolkit.core.errors import CheckFailed, naming
from toolkit.core.files import chunks
from toolkit.host.engine.client import Engine
from toolkit.host.engine.saved import read_saved
from toolkit.host.net.download import is_whole
from toolkit.host.store import admit
from toolkit.layers.cache import LayerCache
from toolkit.model.records.image import ImageRecord


def has_layer(cache: LayerCache, diff_id: str) -> bool:
    return is_whole(cache.path(diff_id), {"sha256": diff_id.removeprefix("sha256:")})


def write_tar(content: Iterable[bytes], path: Path) -> str:
    """Returns its diff id."""
    digest = hashlib.sha256()
    with naming(path), path.open("wb") as file:
        for chunk in content:
            pause()
            digest.update(chunk)
            file.write(chunk)
    return f"sha256:{digest.hexdigest()}"


def _store_layer(cache: LayerCache, tar: IO[bytes]) -> str:
    with cache.store.scratch() as scratch:
        diff_id = write_tar(chunks(tar), scratch / "layer.tar")
        admit(scratch / "layer.tar", cache.path(diff_id))
    return diff_id


def layer_files(cache: LayerCache, engine: Engine, record: ImageRecord) -> list[Path]:
    """The image must be in the engine. Layers that the store lacks are read back from there."""
    if not all(in_parallel(lambda diff_id: has_layer(cache, diff_id), record.diff_ids, 2)):
        progress.say("reading the layers from the engine", record.task)
        _, found = read_saved(engine, record.reference, lambda tar: _store_layer(cache, tar))
        if found != record.diff_ids:
            raise CheckFailed(
                f"the engine's copy of {record.reference} does not have the recorded layers",
                remedy=f"build it again with `toolkit build {record.task} --no-cache`",
            )
    return [cache.path(diff_id) for diff_id in record.diff_ids]
