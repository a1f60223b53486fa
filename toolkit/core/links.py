"""Following symbolic links as a container would, in a folder that was mounted into it."""

import os
from pathlib import Path, PurePosixPath
from typing import NamedTuple

_MOST_LINKS = 40  # as in Linux


class MountedFolder(NamedTuple):
    host: Path
    inside: str  # its absolute path in the container

    def on_host(self, path: PurePosixPath) -> Path | None:
        """Where a path of the container lies, with no link followed. None if it is not in this folder."""
        return self.host / path.relative_to(self.inside) if path.is_relative_to(self.inside) else None

    def follow(self, path: PurePosixPath) -> PurePosixPath | None:
        """The path of the container that `path` leads to, or None for a loop. Only this folder is ever read."""
        current, pending, links = PurePosixPath("/"), list(reversed(path.parts)), 0
        while pending:
            part = pending.pop()
            following = current.parent if part == ".." else current / part.replace("//", "/")
            host = self.on_host(following)
            if host is None or host == self.host or not os.path.islink(host):
                current = following
                continue
            links += 1
            if links > _MOST_LINKS:
                return None
            pending += reversed(PurePosixPath(os.readlink(host)).parts)
        return current
