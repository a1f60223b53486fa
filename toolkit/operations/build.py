"""`build`."""

from dataclasses import dataclass
from functools import partial

from toolkit.batch.capacity import BUILDING
from toolkit.batch.runner import Placement, with_exchange
from toolkit.building.build import Action, ensure_image
from toolkit.core.wording import sized
from toolkit.locking.update import ensure_locked
from toolkit.model.records.outcome import Failed, TaskResult
from toolkit.operations.each import Show, for_each_placed, warn_ignored
from toolkit.operations.selection import Selection, chosen_for_images
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class BuildOptions:
    no_cache: bool = False
    record: bool = False  # accept a digest other than the recorded one
    registry: str | None = None


@dataclass(frozen=True)
class Built(TaskResult):
    image: str
    digest: str
    size: int
    action: Action

    def __str__(self) -> str:
        return f"{self.task}: {self.image} ({self.action}, {sized(self.size)})\n  digest {self.digest}"


def build_tasks(
    workspace: Workspace, selection: Selection, options: BuildOptions, placement: Placement, show: Show[Built] = None
) -> list[Built | Failed]:
    if options.no_cache and not placement.scheduler:
        warn_ignored({"--registry": options.registry}, "--no-cache pulls nothing")
    ids = chosen_for_images(workspace, selection)
    workspace = with_exchange(workspace.with_settings(registry=options.registry), placement)
    return for_each_placed(workspace, ids, partial(build_task, options=options), placement, BUILDING, show)


def build_task(workspace: Workspace, task_id: str, *, options: BuildOptions) -> Built:
    locked = ensure_locked(workspace, workspace.task(task_id))
    image = ensure_image(workspace, locked, no_cache=options.no_cache, accept=options.record)
    return Built(task_id, image.record.reference, image.record.digest, image.record.size, image.action)
