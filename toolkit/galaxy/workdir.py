"""The container's /task and /inputs, seen from the host. A job's links are followed as the container follows them."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from toolkit.core.links import MountedFolder
from toolkit.galaxy.folder import GalaxyFolder, Refused
from toolkit.inputs.staging import Staged
from toolkit.model.terms import WORK

_MOST_FILES = 200_000


class Workdir:
    def __init__(self, work: Path, staged: Staged) -> None:
        self.work, self.inputs = work, staged.contents

    def on_host(self, inside: str) -> Path | None:
        """None for what lies elsewhere, such as in the image."""
        folder = MountedFolder(self.work, WORK)
        path = folder.follow(PurePosixPath(inside))
        if path is None:
            return None
        return self.inputs.get(str(path)) or folder.on_host(path)

    def walk(self, inside: str) -> Iterator[tuple[str, Path]]:
        """Each folder and regular file at or below `inside`, with its place on the host."""
        for number, found in enumerate(self._walk(inside, ())):
            if number == _MOST_FILES:  # as a few links to folders can give
                raise Refused(f"{inside} has over {_MOST_FILES:,} files")
            yield found

    def _walk(self, inside: str, above: tuple[Path, ...]) -> Iterator[tuple[str, Path]]:
        host = self.on_host(inside)
        if host and os.path.isfile(host):
            yield inside, host
        elif host and os.path.isdir(host) and host not in above:
            yield inside, host
            for name in sorted(os.listdir(host)):
                yield from self._walk(f"{inside}/{name}", (*above, host))

    def hand_over(self, inside: str, files: GalaxyFolder, target: str) -> None:
        """By hard links, but for inputs, which Galaxy must not change."""
        for name, host in self.walk(inside):
            place = target + name.removeprefix(inside)
            if host.is_dir():
                files.make_folder(place)
            elif host.is_relative_to(self.work):
                files.link(host, place)
            else:
                files.write(host, place)

    def read_end(self, inside: str) -> str:
        host = self.on_host(inside)
        if not (host and os.path.isfile(host)):
            return ""
        with host.open("rb") as file:
            file.seek(max(0, host.stat().st_size - 65536))
            return file.read().decode(errors="replace")
