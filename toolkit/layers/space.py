"""Whether a build has the disk that it needs, found before it starts."""

import os
import shutil
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from toolkit.core.concurrency import pause
from toolkit.core.errors import FREE_SPACE, MachineError
from toolkit.core.wording import sized
from toolkit.model.locks.lock import Layer

_reserved: Counter[int] = Counter()  # by device
_guard = threading.Lock()


def layer_size(layer: Layer) -> int:
    return sum(package.unpacked_size for package in layer.packages)


@contextmanager
def reserved_space(what: str, needs: Iterable[tuple[Path | None, int]]) -> Iterator[None]:
    """`needs` gives folders and the bytes that each will take. Those on one disk are added up.

    Where there is room only if other tasks of this command take less than they have reserved, this waits for them.
    """
    folders: dict[int, Path] = {}
    sizes: Counter[int] = Counter()
    for folder, size in needs:
        if folder is not None:
            existing = next(path for path in (folder, *folder.parents) if os.path.exists(path))
            folders.setdefault(existing.stat().st_dev, existing)
            sizes[existing.stat().st_dev] += size
    while not _reserve(what, folders, sizes):
        pause(0.2)
    try:
        yield
    finally:
        with _guard:
            _reserved.subtract(sizes)


def _reserve(what: str, folders: dict[int, Path], sizes: Counter[int]) -> bool:
    with _guard:
        for disk, folder in folders.items():
            if (free := shutil.disk_usage(folder).free) >= sizes[disk] + _reserved[disk]:
                continue
            if _reserved[disk]:
                return False
            raise MachineError(
                f"{what} needs about {sized(sizes[disk])} on the disk of {folder}, which has {sized(free)} free",
                remedy=FREE_SPACE,
            )
        _reserved.update(sizes)
        return True
