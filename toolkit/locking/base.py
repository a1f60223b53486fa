"""The packages that the toolkit itself pins. scripts/lock_base.py writes them."""

from functools import cache

from toolkit.formats import Model
from toolkit.locking.model import Package, Snapshot
from toolkit.tasks.catalogue import DATA

FILE = DATA / "base.json"
SUITE = "bookworm"

# What the base offers conda's solver. They are never read from the host.
VIRTUAL_PACKAGES = {"__unix": "0", "__linux": "5.10", "__glibc": "2.36", "__archspec": "1 x86_64"}


class BaseLock(Model):
    format: int
    debian_snapshot: Snapshot
    base: tuple[Package, ...]  # the first layer of every image
    solver: tuple[Package, ...]  # what apt needs beyond the base
    programs: dict[str, tuple[Package, ...]]  # run on the host
    verifier: tuple[Package, ...] = ()  # wheels with which the base's Python can score an answer


@cache
def base_lock() -> BaseLock:
    return BaseLock.model_validate_json(FILE.read_bytes())
