"""Decompressing Debian packages on an idle core while dpkg, which uses one, waits for the disk. Runs in the image."""

import lzma
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .archives import write_uncompressed_deb
from .plan import PlanPackage

_WORTH_IT = 300_000


@contextmanager
def unpacking_ahead(packages: list[PlanPackage], source: str, scratch: str) -> Iterator[str]:
    """Yield a folder of the packages. Each starts as a link, and may turn into an uncompressed copy at any moment."""
    links = {f"{scratch}/{package['file']}": f"{source}/{package['file']}" for package in packages}
    done = threading.Event()

    def work() -> None:
        # From the end, since dpkg starts at the beginning.
        for link, original in reversed(links.items()):
            if not done.is_set() and os.path.getsize(original) > _WORTH_IT:
                with suppress(OSError, ValueError, EOFError, lzma.LZMAError):  # dpkg then reads the original
                    write_uncompressed_deb(original, f"{scratch}/next")
                    os.rename(f"{scratch}/next", link)

    for link, original in links.items():
        os.symlink(original, link)
    worker = threading.Thread(target=work)
    worker.start()
    try:
        yield scratch
    finally:
        done.set()
        worker.join()
        for path in (*links, f"{scratch}/next"):
            with suppress(FileNotFoundError):
                os.unlink(path)
