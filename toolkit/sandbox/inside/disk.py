"""How much of the disk a sandbox holds. Quotas need root, so its files are counted while it runs."""

import glob
import os
import time
from contextlib import suppress

_BLOCK = 512


class DiskWatch:
    """Counting is slow, so it waits for its turn unless free space has fallen by enough to break the limit."""

    def __init__(self, places: list[str], limit: int) -> None:
        self._places, self._limit = places, limit
        self._disks = {os.stat(place).st_dev: place for place in places}
        self._held, self._free_then, self._turn = 0, self._free(), time.monotonic() + 1

    def is_exceeded(self, *, is_last: bool = False) -> bool:
        began, free = time.monotonic(), self._free()
        at_most = self._held + max(0, self._free_then - free)
        if is_last or at_most > self._limit or began > self._turn:
            counted, is_whole = self._count()
            self._held = counted if is_whole else max(counted, self._held + self._free_then - free)
            self._free_then = free
            self._turn = time.monotonic() + max(1, 50 * (time.monotonic() - began))
        return self._held > self._limit

    def _free(self) -> int:
        return sum(each.f_bfree * each.f_frsize for each in map(os.statvfs, self._disks.values()))

    def _count(self) -> tuple[int, bool]:
        """The bytes, and whether every folder could be read."""
        sizes: dict[tuple[int, int], int] = {}
        pending, is_whole = list(self._places), True
        while pending:
            try:
                with os.scandir(pending.pop()) as entries:
                    for entry in entries:
                        with suppress(FileNotFoundError):
                            found = entry.stat(follow_symlinks=False)
                            sizes[found.st_dev, found.st_ino] = max(1, found.st_blocks)
                            if entry.is_dir(follow_symlinks=False):
                                pending.append(entry.path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                is_whole = False
        for descriptor in glob.glob("/proc/[0-9]*/fd/*"):  # temporary files are often unlinked while they are open
            with suppress(OSError):
                found = os.stat(descriptor)
                if found.st_nlink == 0 and found.st_dev in self._disks:
                    sizes[found.st_dev, found.st_ino] = found.st_blocks
        return sum(sizes.values()) * _BLOCK, is_whole
