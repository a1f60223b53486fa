"""publish and pull."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.common import (
    All,
    Changed,
    Json,
    ManyJobs,
    RegistryName,
    Report,
    Scheduler,
    TaskIds,
    chosen_for_images,
    for_each_job,
    open_workspace,
)
from toolkit.errors import BadInput

if TYPE_CHECKING:
    from toolkit.registry.publish import Options
    from toolkit.workspace import Workspace

app = typer.Typer()


def _registry(workspace: "Workspace", given: str | None) -> str:
    if name := given or workspace.settings.registry:
        return name
    raise BadInput("no registry is set", "pass --registry HOST/PATH, or set TOOLKIT_REGISTRY")


def _publish(workspace: "Workspace", task_id: str, *, options: "Options") -> Report:
    from toolkit import progress
    from toolkit.registry import publish as publisher

    done = publisher.publish(workspace, workspace.task(task_id), options)
    sent = f"{progress.size(done.uploaded)} sent" if done.uploaded else "its layers were there already"
    text = f"{task_id}: {done.image} ({sent})\n  digest {done.publication.digest}\n  tags   {', '.join(done.tags)}"
    data = {"image": done.image, "tags": done.tags, "uploaded": done.uploaded, "signed": options.key is not None}
    return Report(text, done.publication.model_dump(exclude={"format"}) | data)


@app.command()
def publish(
    context: typer.Context,
    tasks: TaskIds = None,
    registry: RegistryName = None,
    tag: Annotated[str, typer.Option(metavar="NAME", help="A tag beside the one that the digest gives.")] = "latest",
    move_tag: Annotated[bool, typer.Option("--move-tag", help="Move a tag that names another image.")] = False,
    allow_unverified: Annotated[
        bool, typer.Option("--allow-unverified", help="Publish with no passing receipt. This is recorded.")
    ] = False,
    key: Annotated[str | None, typer.Option(metavar="FILE", help="Sign with this cosign private key.")] = None,
    source: Annotated[str | None, typer.Option(metavar="URL", help="The repository that the task lives in.")] = None,
    every: All = False,
    changed: Changed = None,
    jobs: ManyJobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Push verified images, each with its SBOM, provenance and receipts."""
    from toolkit.batch.capacity import SENDING
    from toolkit.batch.runner import Placement, exchange_through
    from toolkit.registry.publish import Options, open_destination

    workspace, placement = open_workspace(context), Placement(jobs, scheduler)
    ids = chosen_for_images(workspace, tasks, every, changed)
    key = str(Path(key).absolute()) if scheduler and key and "://" not in key else key
    options = Options(_registry(workspace, registry), tag, move_tag, allow_unverified, key, source)
    open_destination(workspace, options.registry, None if scheduler else key)
    exchange_through(workspace, placement, registry)
    for_each_job(workspace, ids, placement, as_json, partial(_publish, options=options), SENDING)


@app.command()
def pull(
    context: typer.Context,
    tasks: TaskIds = None,
    registry: RegistryName = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="Require a signature by this public key.")] = None,
    every: All = False,
    jobs: ManyJobs = None,
    as_json: Json = False,
) -> None:
    """Pull images by digest: the workspace's, or with no workspace those in the registry's index."""
    from toolkit.batch.capacity import SENDING
    from toolkit.batch.runner import Placement
    from toolkit.registry import pull as puller
    from toolkit.registry.artifacts import indexed_tasks
    from toolkit.registry.client import Registry
    from toolkit.workspace import find_workspace

    def work(workspace: "Workspace", task_id: str) -> Report:
        pulled = puller.pull(workspace, task_id, name, key or workspace.settings.verify_key)
        checked = "digest and signature checked" if pulled.signed else "digest checked"
        return Report(f"{task_id}: {pulled.image} ({checked})\n  digest {pulled.digest}", asdict(pulled))

    workspace = find_workspace(context.obj)
    name = _registry(workspace, registry)
    if not tasks and workspace.task_ids():
        tasks = chosen_for_images(workspace, tasks, every)
    elif not tasks:
        tasks = indexed_tasks(Registry(name))
        if not every or not tasks:
            raise BadInput("no task was named", f"{name} has: {', '.join(tasks) or 'none'}", "name one, or pass --all")
    for_each_job(workspace, tasks, Placement(jobs), as_json, work, SENDING)
