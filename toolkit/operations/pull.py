"""`pull`."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from toolkit.batch.capacity import SENDING
from toolkit.batch.runner import Placement
from toolkit.core.errors import BadInput
from toolkit.distribution.artifacts import registry_of
from toolkit.distribution.index import Index
from toolkit.distribution.pull import Pulled, pull
from toolkit.host.registry.client import Registry
from toolkit.model.records.outcome import Failed
from toolkit.operations.each import Show, for_each_placed, warn_ignored
from toolkit.operations.selection import Selection, chosen_for_images
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class PullOptions:
    registry: str | None = None
    key: Path | None = None  # the public key that must have signed


def pull_tasks(
    workspace: Workspace, selection: Selection, options: PullOptions, jobs: int | None = None, show: Show[Pulled] = None
) -> list[Pulled | Failed]:
    """A task that is named need not be in the workspace. With no tasks there, the registry's index lists them."""
    registry = registry_of(workspace.with_settings(registry=options.registry))
    ids = selection.ids
    if ids:
        warn_ignored({"--all": selection.everything}, "tasks were named")
    elif workspace.task_ids():
        ids = chosen_for_images(workspace, selection)
    else:
        ids = [each.publication.task for each in Index(Registry(registry)).entries()]
        if not selection.everything or not ids:
            raise BadInput(
                "no task was named", f"{registry} has: {', '.join(ids) or 'none'}", remedy="name one, or pass --all"
            )
    work = partial(pull, registry_name=registry, key_file=options.key or workspace.settings.verify_key)
    return for_each_placed(workspace, ids, work, Placement(jobs), SENDING, show)
