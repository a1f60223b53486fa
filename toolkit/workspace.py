"""A workspace: a folder with tasks/, containers/ and lockfiles/."""

from functools import cached_property
from pathlib import Path

from toolkit.core.errors import BadInput, Place, did_you_mean
from toolkit.host.net.mirrors import Mirrors
from toolkit.host.store import Store
from toolkit.model.catalogue.catalogue import Catalogue, load_catalogue
from toolkit.model.settings import SETTINGS_FILE, Settings, load_settings
from toolkit.model.tasks.task import Task, load_task

_PACKAGE = Path(__file__).parent


class Workspace:
    """A folder with its settings, and the store, catalogue and mirrors that those give. It never changes."""

    def __init__(
        self, root: Path, settings: Settings | None = None, store: Store | None = None, runs: Path | None = None
    ) -> None:
        self.root, self._settings, self._store = root.resolve(), settings, store
        self.runs = runs or self.root / "runs"  # where run folders go by default

    def with_settings(self, **changes: str | None) -> "Workspace":
        """For flags that override settings. A value of None, or an empty one, changes nothing."""
        given = {name: value for name, value in changes.items() if value}
        return Workspace(self.root, self.settings.model_copy(update=given), self.store, self.runs)

    @cached_property
    def settings(self) -> Settings:
        return self._settings or load_settings(self.root)

    @cached_property
    def store(self) -> Store:
        return self._store or Store(self.settings.cache_dir)

    @cached_property
    def catalogue(self) -> Catalogue:
        return load_catalogue(self.root / "catalogue.yml")

    @cached_property
    def mirrors(self) -> Mirrors:
        return Mirrors(self.settings)

    @property
    def exists(self) -> bool:
        return (self.root / "tasks").is_dir() or (self.root / SETTINGS_FILE).is_file()

    def task_ids(self) -> list[str]:
        folders = (self.root / "tasks").glob("[!.]*")
        return sorted(folder.name for folder in folders if folder.is_dir())

    def task(self, task_id: str) -> Task:
        return self.listed_task(self.known_id(task_id))

    def listed_task(self, task_id: str) -> Task:
        """For an id from `task_ids`. A loop over `task` would list the folder again for each one."""
        return load_task(self.root, task_id, self.store.data).with_channel(self.settings.channel)

    def known_id(self, task_id: str) -> str:
        """The id that `task_id` stands for; a shell completes it to `tasks/<id>/`."""
        known, task_id = self.task_ids(), task_id.removeprefix("tasks/").rstrip("/")
        if task_id in known:
            return task_id
        remedy = "`toolkit list` shows the tasks"
        if task_id in bundled().task_ids():
            remedy = f"it is a bundled task: copy it here with `toolkit init --task {task_id}`"
        raise BadInput(f"there is no task `{task_id}` in {self.root}{did_you_mean(task_id, known)}", remedy=remedy)


def bundled() -> Workspace:
    """The tasks that ship with the toolkit: inside the wheel, or beside the package in a checkout."""
    packaged = _PACKAGE / "bundled"
    return Workspace(packaged if packaged.is_dir() else _PACKAGE.parent)


def find_workspace(folder: Path | None) -> Workspace:
    """The workspace in `folder`. With none named, the nearest one at or above the current folder."""
    if folder is not None:
        if not folder.is_dir():
            raise BadInput(
                "is not a folder", subject=Place(folder), remedy=f"make a workspace there with `toolkit init {folder}`"
            )
        return Workspace(folder)
    here = Workspace(Path.cwd())
    marked = (parent for parent in here.root.parents if (parent / SETTINGS_FILE).is_file())
    return here if here.exists else Workspace(next(marked, here.root))
