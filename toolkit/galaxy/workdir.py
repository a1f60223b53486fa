"""The container's /task and /inputs, seen from the host. A job's links are followed as the container follows them."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from toolkit.verifying.sandbox import WORK
from toolkit.verifying.staging import Staged


class Workdir:
    def __init__(self, work: Path, staged: Staged) -> None:
        self.work, self.inputs = work, staged.contents

    def _unfollowed(self, path: PurePosixPath) -> Path | None:
        return self.work / path.relative_to(WORK) if path.is_relative_to(WORK) else None

    def on_host(self, inside: str) -> Path | None:
        """None for what lies elsewhere, such as in the image."""
        current, pending, links = PurePosixPath("/"), list(reversed(PurePosixPath(inside).parts)), 0
        while pending:
            part = pending.pop()
            following = current.parent if part == ".." else current / part
            if (host := self._unfollowed(following)) and os.path.islink(host):
                if (links := links + 1) > 40:
                    return None
                pending += reversed(PurePosixPath(os.readlink(host)).parts)
            else:
                current = following
        return self.inputs.get(str(current)) or self._unfollowed(current)

    def walk(self, inside: str, above: tuple[Path, ...] = ()) -> Iterator[tuple[str, Path]]:
        """Each folder and regular file at or below `inside`, with its place on the host."""
        host = self.on_host(inside)
        if host and os.path.isfile(host):
            yield inside, host
        elif host and os.path.isdir(host) and host not in above:
            yield inside, host
            for name in sorted(os.listdir(host)):
                yield from self.walk(f"{inside}/{name}", (*above, host))

    def copy_out(self, inside: str, target: Path) -> None:
        """By hard links, but for inputs, whose modes Galaxy must not change."""
        for name, host in self.walk(inside):
            copy = Path(f"{target}{name.removeprefix(inside)}")
            if host.is_dir():
                copy.mkdir(exist_ok=True)
                continue
            copy.unlink(missing_ok=True)
            if host.is_relative_to(self.work):
                os.link(host, copy)
            else:
                shutil.copyfile(host, copy)

    def read_end(self, inside: str) -> str:
        host = self.on_host(inside)
        if not (host and os.path.isfile(host)):
            return ""
        with host.open("rb") as file:
            file.seek(max(0, host.stat().st_size - 65536))
            return file.read().decode(errors="replace")
