"""Whether a build has the disk that it needs, found before it starts."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from toolkit import progress
from toolkit.errors import FREE_SPACE, MachineError
from toolkit.locking.model import Layer

# conda's indexes give no installed size. Its packages unpack to about four times their own.
_UNPACKS_TO = 4


def layer_size(layer: Layer) -> int:
    return sum(package.installed_size or package.size * _UNPACKS_TO for package in layer.packages)


def require_space(what: str, needs: Iterable[tuple[Path | None, int]]) -> None:
    """`needs` gives folders and the bytes that each will take. Those on one disk are added up."""
    disks: dict[int, tuple[Path, int]] = {}
    for folder, size in needs:
        if folder is not None:
            existing = next(path for path in (folder, *folder.parents) if os.path.exists(path))
            first, total = disks.get(existing.stat().st_dev, (existing, 0))
            disks[existing.stat().st_dev] = (first, total + size)
    for folder, size in disks.values():
        if (free := shutil.disk_usage(folder).free) < size:
            raise MachineError(
                f"{what} needs about {progress.size(size)} on the disk of {folder}, "
                f"which has {progress.size(free)} free",
                FREE_SPACE,
            )
