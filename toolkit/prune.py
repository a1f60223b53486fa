"""Freeing disk. Only what the toolkit itself named is ever listed."""

import itertools
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import docker.errors

from toolkit import progress
from toolkit.building.cache import LayerCache
from toolkit.building.record import load_image_record
from toolkit.engine.client import Engine
from toolkit.engine.discovery import find_running
from toolkit.engine.podman import remove_private_podman
from toolkit.errors import BadInput
from toolkit.files import remove_tree
from toolkit.locking.base import base_lock
from toolkit.locking.model import load_lock
from toolkit.oci import IMAGE_LABEL, LOCAL_REPOSITORY, TASK_LABEL, local_reference
from toolkit.programs import is_installed
from toolkit.workspace import Workspace

_PODMAN = "podman/containers.conf"  # there once the private Podman has been used
_HEX = "[0-9a-f]{32,128}"
_STORED = {
    "packages": _HEX,
    "layers": rf"{_HEX}\.(tar|gz|json|files|blob)",
    "partial": rf"([a-z0-9]+-)?{_HEX}(\.\w+)?",
    "indexes": rf"(data-dir-)?{_HEX}(\.json)?",
    "passes": _HEX,
    "data": rf"[a-z0-9]+-{_HEX}",
}


@dataclass(frozen=True)
class Item:
    kind: str  # images, or a folder of the store
    name: str  # an image's reference, or a path
    size: int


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
        self.items = [
            *self._images(),
            *self._files(),
            *self._outputs(),
            *self._targets(),
            *self._galaxy(),
            *self._podman(),
        ]

    def _images(self) -> Iterator[Item]:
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
                    yield Item("images", reference, image["Size"])

    def _files(self) -> Iterator[Item]:
        for kind, pattern in _STORED.items():
            if self.everything or kind != "data":  # inputs can take hours to download
                for path in sorted((self.store.root / kind).glob("*")):
                    is_needed = path.stem in self.keep.hashes and path.suffix in ("", ".tar", ".files")
                    if re.fullmatch(pattern, path.name) and path.is_file() and not is_needed:
                        yield Item(kind, str(path), path.stat().st_size)

    def _outputs(self) -> Iterator[Item]:
        for log in sorted(self.store.outputs.glob("*/*/reference.log")):
            yield Item("outputs", str(log.parent), _size(log.parent))

    def _targets(self) -> Iterator[Item]:
        for folder in sorted(self.store.targets.glob("*")) if self.everything else ():
            if re.fullmatch(_HEX, folder.name):
                yield Item("targets", str(folder), _size(folder))

    def _galaxy(self) -> Iterator[Item]:
        """Wrappers stay: the folder that a pinned one came from may have changed since."""
        if self.everything:
            for marker in sorted(self.store.programs.glob("galaxy-*/pyvenv.cfg")):
                yield Item("galaxy", str(marker.parent), _size(marker.parent))
            for marker in sorted(self.store.recordings.glob("*/*/recording.json")):
                yield Item("recordings", str(marker.parent), _size(marker.parent))

    def _podman(self) -> Iterator[Item]:
        if self.everything and (self.store.root / _PODMAN).exists():
            yield Item("podman", str(self.store.root / "podman"), 0)

    def summary(self) -> str:
        lines = []
        for kind, group in itertools.groupby(self.items, lambda item: item.kind):
            items = list(group)
            lines.append(f"{kind:10}{len(items):6}  {progress.size(sum(item.size for item in items))}")
            lines += [f"  {item.name}" for item in items if kind == "images"]
        total = progress.size(sum(item.size for item in self.items))
        lines.append(f"this frees up to {total}; images may share layers" if lines else "there is nothing to remove")
        hint = "" if self.everything else "\n`toolkit prune --all` takes current images and all downloads too"
        return "\n".join(lines) + hint

    def carry_out(self) -> None:
        with LayerCache(self.store).in_use(alone=True):
            if self.engine:
                self.engine.sweep()
            for item in self.items:
                if item.kind in ("outputs", "targets", "galaxy", "recordings"):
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
    return running or (workspace.engine if choice != "running" and has_podman else None)


def _in_use(workspace: Workspace) -> _InUse:
    base, used = base_lock(), _InUse()
    used.hashes |= {package.sha256 for package in (*base.base, *base.solver)}
    for task_id in workspace.task_ids():
        try:
            task = workspace.task(task_id)
            lock, record = load_lock(task), load_image_record(task)
        except BadInput as error:
            raise BadInput(*error.args, "nothing was removed, since it is not known what that task needs") from None
        used.hashes |= {package.sha256 for package in (*lock.packages(), *lock.data)} if lock else set()
        if record:
            used.tasks.add(task_id)
            used.images.add(record.reference)
            used.hashes |= {diff_id.removeprefix("sha256:") for diff_id in record.diff_ids}
    return used
