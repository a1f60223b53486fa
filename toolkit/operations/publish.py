"""`publish`."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from toolkit.batch.capacity import SENDING
from toolkit.batch.runner import Placement, with_exchange
from toolkit.core.wording import sized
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

    def __str__(self) -> str:
        sent = f"{sized(self.uploaded)} sent" if self.uploaded else "its layers were there already"
        facts = f"  status {self.status}\n  digest {self.digest}\n  tags   {', '.join(self.tags)}"
        return f"{self.task}: {self.image} ({sent})\n{facts}"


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
    open_destination(workspace, None if placement.scheduler else options.key)  # a wrong key shows before any upload
    work = partial(_publish, options=options)
    return for_each_placed(with_exchange(workspace, placement), ids, work, placement, SENDING, show)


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
    )
