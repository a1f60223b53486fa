"""The download and the disk that verifying some tasks takes, beyond what this machine has."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import EXPECTED, Unavailable
from toolkit.core.wording import counted, sized
from toolkit.host.net import http
from toolkit.host.net.packages import stored
from toolkit.inputs.locate import Locator, can_download
from toolkit.inputs.upstream import fetch_tests
from toolkit.layers.cache import LayerCache
from toolkit.model.cases.addresses import current_address
from toolkit.model.cases.load import load_cases
from toolkit.model.cases.model import File
from toolkit.model.status.state import State
from toolkit.model.tasks.task import Task
from toolkit.workspace import Workspace

# Of a task with no lock or no image yet: about the means of the bundled tasks, less what they share.
_USUAL_PACKAGES, _USUAL_IMAGE = 200_000_000, 800_000_000


@dataclass(frozen=True)
class Needs:
    packages: int
    inputs: int
    images: int  # in the store, and as much again in the engine
    guessed: int  # tasks whose packages and image are estimates
    unsized: int  # inputs whose hosts tell no size
    free: int

    @property
    def disk(self) -> int:
        return self.packages + self.inputs + 2 * self.images

    def __str__(self) -> str:
        lines = [
            f"download: {sized(self.packages + self.inputs)}, of which {sized(self.inputs)} are inputs",
            f"disk: {sized(self.disk)} for those and the images, and then the outputs; {sized(self.free)} is free",
        ]
        lines += [f"  estimated for {counted(self.guessed, 'task')} with no recorded image"] if self.guessed else []
        lines += [f"  less {counted(self.unsized, 'input')} of unknown size"] if self.unsized else []
        return "\n".join(lines)


def needs_of(workspace: Workspace, states: Sequence[State], *, online: bool) -> Needs:
    """With `online`, it fetches upstream's tests, which name the inputs, and asks for the size of each."""
    store, cache = workspace.store, LayerCache(workspace.store)
    recorded = [(state.lock, state.image) for state in states if state.lock and state.image]
    layers = {each.diff_id: each.size for _, image in recorded for each in image.layers}
    listed = (package for lock, _ in recorded for package in (*lock.packages(), *lock.data))
    packages = {stored(store, package): package.size for package in listed}
    lists = in_parallel(lambda state: list(_to_fetch(workspace, state.task)), states if online else [], 8)
    sizes = in_parallel(_size_at, list({url for urls in lists for url in urls}), 8)
    guessed = len(states) - len(recorded)
    return Needs(
        packages=sum(size for path, size in packages.items() if not path.exists()) + guessed * _USUAL_PACKAGES,
        inputs=sum(filter(None, sizes)),
        images=sum(size for name, size in layers.items() if not cache.path(name).exists()) + guessed * _USUAL_IMAGE,
        guessed=guessed,
        unsized=sizes.count(None),
        free=shutil.disk_usage(store.session).free,
    )


def _to_fetch(workspace: Workspace, task: Task) -> Iterator[str]:
    """What goes wrong here does so again in the run, which reports it."""
    with suppress(*EXPECTED):
        fetch_tests(workspace, task)
    files = [
        File(part.file_name, url=part.url, hashes={"sha256": part.sha256} if part.sha256 else {})
        for database in task.spec.databases.values()
        for part in database.parts
    ]
    with suppress(*EXPECTED):
        locator = Locator(workspace, online=False)
        for file in filter(can_download, [*files, *(file for case in load_cases(task) for file in case.files)]):
            try:
                locator.find(file, None)
            except Unavailable:
                yield current_address(str(file.url))


def _size_at(url: str) -> int | None:
    def attempt() -> str:
        with http.send("GET", url, {"Accept-Encoding": "identity"}) as response:  # many data hosts refuse HEAD
            http.raise_for_status(response, url)
            return response.headers.get("Content-Length", "")

    with suppress(*EXPECTED, ValueError):
        return int(http.with_retries(url, attempt, attempts=1))
    return None
