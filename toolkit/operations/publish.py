"""`publish`."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from toolkit.batch.capacity import SENDING
from toolkit.batch.runner import Placement, with_exchange
from toolkit.core import progress
from toolkit.core.errors import ToolkitError
from toolkit.core.wording import sized
from toolkit.distribution.index import Index
from toolkit.model.records.outcome import Failed, TaskResult
from toolkit.operations.each import Show, for_each_placed
from toolkit.operations.selection import Selection, chosen_for_images
from toolkit.publishing.publish import PublishOptions, open_destination, publish
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Published(TaskResult):
    digest: str
    manifest: str
    status: str
    unverified: bool
    image: str
    tags: list[str]
    uploaded: int
    signed: bool
    compression: str
    package: str | None  # the manifest of the task's files
    with_answers: bool
    release: str | None = None  # the address that fixes all the registry's tasks, as this command left them

    def __str__(self) -> str:
        sent = f"{sized(self.uploaded)} sent" if self.uploaded else "its layers were there already"
        facts = f"  status {self.status}\n  digest {self.digest}\n  tags   {', '.join(self.tags)}"
        task = f"\n  task   {'with' if self.with_answers else 'without'} its answers" if self.package else ""
        return f"{self.task}: {self.image} ({sent})\n{facts}{task}"


def publish_tasks(
    workspace: Workspace,
    selection: Selection,
    options: PublishOptions,
    placement: Placement,
    show: Show[Published] = None,
) -> list[Published | Failed]:
    ids = chosen_for_images(workspace, selection)
    if placement.scheduler and options.key and "://" not in options.key:
        options = replace(options, key=str(Path(options.key).absolute()))
    workspace = workspace.with_settings(registry=options.registry)
    # A wrong key shows before any upload.
    registry, _ = open_destination(workspace, None if placement.scheduler else options.key)
    work = partial(_publish, options=options)
    results = for_each_placed(with_exchange(workspace, placement), ids, work, placement, SENDING, show)
    if not any(isinstance(each, Published) for each in results):
        return results
    try:
        release = Index(registry).release()
    except ToolkitError as error:
        progress.warn(f"the tasks are published, but no release could be made: {error}")
        return results
    return [replace(each, release=release) if isinstance(each, Published) else each for each in results]


def _publish(workspace: Workspace, task_id: str, *, options: PublishOptions) -> Published:
    done = publish(workspace, workspace.task(task_id), options)
    facts = done.publication.model_dump(exclude={"format"})
    return Published(
        **facts,
        image=done.image,
        tags=done.tags,
        uploaded=done.uploaded,
        signed=options.key is not None,
        compression=options.compression,
        package=done.package,
        with_answers=bool(done.package) and not options.without_answers,
    )
