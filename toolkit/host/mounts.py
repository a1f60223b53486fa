"""A file or folder of this machine, as a container is to see it."""

from pathlib import Path
from typing import NamedTuple


class Mount(NamedTuple):
    source: Path
    target: str
    writable: bool = False
