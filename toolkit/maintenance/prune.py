"""Freeing disk. Only what the toolkit itself named is ever listed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import docker.errors

from toolkit.core.errors import BadInput
from toolkit.core.files import remove_tree
from toolkit.host.engine.client import Engine
from toolkit.host.engine.discovery import engine_of, find_running
from toolkit.host.engine.podman import remove_private_podman
from toolkit.host.programs import is_installed
from toolkit.layers.cache import LayerCache
from toolkit.layers.plan import bytecode_archives
from toolkit.model.locks.base import base_lock
from toolkit.model.locks.lock import load_lock
from toolkit.model.records.image import load_image_record
from toolkit.model.records.image_names import LOCAL_REPOSITORY, local_reference
from toolkit.recipe.v1.image import IMAGE_LABEL, TASK_LABEL
from toolkit.workspace import Workspace

_PODMAN = "podman/containers.conf"  # there once the private Podman has been used
_HEX = "[0-9a-f]{32,128}"
_STORED = {
    "packages": _HEX,
    "layers": rf"{_HEX}\.(tar|gz|zst|json|files|blob|manifest)",
    "partial": rf"([a-z0-9]+-)?{_HEX}(\.\w+)?",
    "indexes": rf"(data-dir-)?{_HEX}(\.json)?",
    "passes": _HEX,
    "data": rf"[a-z0-9]+-{_HEX}",
}


@dataclass(frozen=True)
class Removable:
    kind: str  # images, or a folder of the store
    name: str  # an image's reference, or a path
    size: int
    removed: bool = False


@dataclass
class _InUse:
    tasks: set[str] = field(default_factory=set)
    images: set[str] = field(default_factory=set)
    hashes: set[str] = field(default_factory=set)


class Pruning:
    """By default: what no task of the workspace needs any more. With `everything`: all that can be made again."""

    def __init__(self, workspace: Workspace, *, everything: bool) -> None:
        self.store, self.everything = workspace.store, everything
        self.engine = _engine(workspace)
        self.keep = _InUse() if everything else _in_use(workspace)
        self.items = [*self._images(), *self._files(), *self._outputs()]
        if everything:
            self.items += self._costly()

    def _images(self) -> Iterator[Removable]:
        if (engine := self.engine) is None:
            return
        with engine.doing("list images"):
            listed = engine.api.images(filters={"label": IMAGE_LABEL})
            running = {container["ImageID"] for container in engine.api.containers(all=True)}
        for image in listed:
            # An image built FROM one of ours has our labels too, but never the name that its own digest gives.
            task = image["Labels"].get(TASK_LABEL, "")
            own = local_reference(task, image["Id"])
            for reference in image.get("RepoTags") or ():
                is_ours = reference == own or (
                    engine.uses_containerd_store and reference.startswith(f"{LOCAL_REPOSITORY}/")
                )
                is_spare = self.everything or (task in self.keep.tasks and reference not in self.keep.images)
                if is_ours and is_spare and image["Id"] not in running:
                    yield Removable("images", reference, image["Size"])

    def _files(self) -> Iterator[Removable]:
        for kind, pattern in _STORED.items():
            if self.everything or kind != "data":  # inputs can take hours to download
                for path in sorted((self.store.root / kind).glob("*")):
                    is_needed = path.stem in self.keep.hashes and path.suffix in ("", ".tar", ".files", ".manifest")
                    if re.fullmatch(pattern, path.name) and path.is_file() and not is_needed:
                        yield Removable(kind, str(path), path.stat().st_size)

    def _outputs(self) -> Iterator[Removable]:
        for log in sorted(self.store.outputs.glob("*/*/reference.log")):
            yield Removable("outputs", str(log.parent), _size(log.parent))

    def _costly(self) -> Iterator[Removable]:
        """What takes long to make again. Wrappers stay: the folder that a pinned one came from may have changed."""
        for kind in ("targets", "databases", "tasks"):
            for folder in sorted((self.store.root / kind).glob("*")):
                if re.fullmatch(_HEX, folder.name):
                    yield Removable(kind, str(folder), _size(folder))
        for folder in sorted(self.store.programs.glob("*")):
            if re.fullmatch("(galaxy|mercurial)-[0-9a-f]{8}", folder.name):
                yield Removable("galaxy", str(folder), _size(folder))
        for marker in sorted(self.store.recordings.glob("*/*/recording.json")):
            yield Removable("recordings", str(marker.parent), _size(marker.parent))
        if (self.store.root / _PODMAN).exists():
            yield Removable("podman", str(self.store.root / "podman"), 0)

    def carry_out(self) -> None:
        with LayerCache(self.store).in_use(alone=True):
            if self.engine:
                self.engine.sweep()
            for item in self.items:
                if item.kind in ("outputs", "targets", "databases", "tasks", "galaxy", "recordings"):
                    remove_tree(Path(item.name))
                elif item.kind in _STORED:
                    with self.store.lock(item.name):
                        Path(item.name).unlink(missing_ok=True)
                elif item.kind == "images" and self.engine:
                    with self.engine.doing(f"remove {item.name}"), suppress(docker.errors.NotFound):
                        self.engine.api.remove_image(item.name)
        if any(item.kind == "podman" for item in self.items):
            remove_private_podman(self.store)


def _size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def _engine(workspace: Workspace) -> Engine | None:
    """The engine in use, but no Podman is installed or set up only to be cleaned."""
    choice = workspace.settings.container_engine
    running = find_running(workspace.store)[0] if choice != "private" else None
    has_podman = is_installed(workspace.store, "podman") and (workspace.store.root / _PODMAN).exists()
    return running or (engine_of(workspace) if choice != "running" and has_podman else None)


def _in_use(workspace: Workspace) -> _InUse:
    base, used = base_lock(), _InUse()
    used.hashes |= {package.sha256 for package in (*base.base, *base.solver)}
    for task_id in workspace.task_ids():
        try:
            task = workspace.task(task_id)
            lock, record = load_lock(task), load_image_record(task)
        except BadInput as error:
            raise error.advising(
                f"{error.remedy}\nnothing was removed, since it is not known what that task needs"
            ) from None
        used.hashes |= {package.sha256 for package in (*lock.packages(), *lock.data)} if lock else set()
        used.hashes |= {download.sha256 for download in lock.downloads} if lock else set()
        used.hashes |= {build.wheel for build in lock.builds} if lock else set()
        used.hashes |= bytecode_archives(lock) if lock else set()
        if record:
            used.tasks.add(task_id)
            used.images.add(record.reference)
            used.hashes |= {digest.removeprefix("sha256:") for digest in (*record.diff_ids, record.digest)}
    return used
