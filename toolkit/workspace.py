"""A workspace: a folder with tasks/, containers/ and lockfiles/."""

import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from toolkit import settings
from toolkit.errors import BadInput, did_you_mean
from toolkit.files import copy_tree, new_folder, write_files
from toolkit.net.mirrors import Mirrors
from toolkit.store import Store
from toolkit.tasks.catalogue import Catalogue, load_catalogue
from toolkit.tasks.task import Task, load_task

if TYPE_CHECKING:
    from toolkit.engine.client import Engine
    from toolkit.galaxy.server import Galaxy

_PACKAGE = Path(__file__).parent
PARTS = ("lockfiles", "containers", "tasks")
_SETTINGS = "# Settings for this workspace. TOOLKIT_* variables and flags override them.\nformat = 1\n"


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._engine: Engine | None = None
        self._galaxy: Galaxy | None = None
        self._connecting, self._starting = threading.Lock(), threading.Lock()

    @cached_property
    def settings(self) -> settings.Settings:
        return settings.load_settings(self.root)

    @cached_property
    def store(self) -> Store:
        return Store(self.settings.cache_dir)

    @cached_property
    def catalogue(self) -> Catalogue:
        return load_catalogue(self.root / "catalogue.yml")

    @cached_property
    def mirrors(self) -> Mirrors:
        return Mirrors(self.settings)

    @property
    def engine(self) -> "Engine":
        """Connected on first use: many commands need none."""
        from toolkit.engine.discovery import connect

        with self._connecting:
            self._engine = self._engine or connect(self.settings, self.store)
            return self._engine

    @property
    def galaxy(self) -> "Galaxy":
        """Started on first use. It serves all tasks until `stop_galaxy`."""
        from toolkit.galaxy.server import Galaxy

        with self._starting:
            if self._galaxy is None or not self._galaxy.is_running:
                self._galaxy = Galaxy(self.store, self.mirrors)
            return self._galaxy

    def stop_galaxy(self) -> None:
        if self._galaxy:
            self._galaxy.stop()

    @property
    def exists(self) -> bool:
        return (self.root / "tasks").is_dir() or (self.root / settings.FILE).is_file()

    def task_ids(self) -> list[str]:
        folders = (self.root / "tasks").glob("[!.]*")
        return sorted(folder.name for folder in folders if folder.is_dir())

    def task(self, task_id: str) -> Task:
        return self.listed_task(self.known_id(task_id))

    def listed_task(self, task_id: str) -> Task:
        """For an id from `task_ids`. A loop over `task` would list the folder again for each one."""
        return load_task(self.root, task_id, self.store.data)

    def known_id(self, task_id: str) -> str:
        """The id that `task_id` stands for; a shell completes it to `tasks/<id>/`."""
        known, task_id = self.task_ids(), task_id.removeprefix("tasks/").rstrip("/")
        if task_id in known:
            return task_id
        remedy = "`toolkit list` shows the tasks"
        if task_id in bundled().task_ids():
            remedy = f"it is a bundled task: copy it here with `toolkit init --task {task_id}`"
        raise BadInput(f"there is no task `{task_id}` in {self.root}{did_you_mean(task_id, known)}", remedy)


def bundled() -> Workspace:
    """The tasks that ship with the toolkit: inside the wheel, or beside the package in a checkout."""
    packaged = _PACKAGE / "bundled"
    return Workspace(packaged if packaged.is_dir() else _PACKAGE.parent)


def find_workspace(folder: Path | None) -> Workspace:
    """The workspace in `folder`. With none named, the nearest one at or above the current folder."""
    if folder is not None:
        if not folder.is_dir():
            raise BadInput(f"{folder} is not a folder", f"make a workspace there with `toolkit init {folder}`")
        return Workspace(folder)
    here = Workspace(Path.cwd())
    marked = (parent for parent in here.root.parents if (parent / settings.FILE).is_file())
    return here if here.exists else Workspace(next(marked, here.root))


def init_workspace(root: Path, task_ids: Sequence[str]) -> list[str]:
    """Make a workspace and return the ids of the tasks copied. One that is there already is left as it is."""
    source = bundled()
    for task_id in task_ids:
        if task_id not in source.task_ids():
            raise BadInput(
                f"`{task_id}` is not a bundled task{did_you_mean(task_id, source.task_ids())}",
                f"the bundled tasks are {', '.join(source.task_ids())}",
            )
    if root.exists() and not root.is_dir():
        raise BadInput(f"{root} is a file", "name a folder for the workspace")
    for part in PARTS:
        (root / part).mkdir(parents=True, exist_ok=True)
    if not (root / settings.FILE).exists():
        write_files({root / settings.FILE: _SETTINGS})
    new = [task_id for task_id in dict.fromkeys(task_ids) if not (root / "tasks" / task_id).exists()]
    for task_id in new:
        for part in PARTS:
            original, copy = source.root / part / task_id, root / part / task_id
            if original.is_dir() and not copy.exists():
                with new_folder(copy) as folder:
                    copy_tree(original, folder, within=source.root)
    return new
