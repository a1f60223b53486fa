"""publish and pull."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.common import (
    All,
    Jobs,
    Json,
    RegistryName,
    Report,
    TaskIds,
    chosen,
    for_each,
    for_each_task,
    open_workspace,
)
from toolkit.errors import BadInput

if TYPE_CHECKING:
    from toolkit.tasks.task import Task
    from toolkit.workspace import Workspace

app = typer.Typer()


def _registry(workspace: "Workspace", given: str | None) -> str:
    if name := given or workspace.settings.registry:
        return name
    raise BadInput("no registry is set", "pass --registry HOST/PATH, or set TOOLKIT_REGISTRY")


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
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Push verified images, each with its SBOM, provenance and receipts."""
    from toolkit import progress
    from toolkit.registry import publish as publisher
    from toolkit.registry.client import Registry
    from toolkit.registry.signing import Signer

    def work(task: "Task") -> Report:
        done = publisher.publish(workspace, task, options)
        sent = f"{progress.size(done.uploaded)} sent" if done.uploaded else "its layers were there already"
        text = f"{task.id}: {done.image} ({sent})\n  digest {done.publication.digest}\n  tags   {', '.join(done.tags)}"
        data = {"image": done.image, "tags": done.tags, "uploaded": done.uploaded, "signed": key is not None}
        return Report(text, done.publication.model_dump(exclude={"format"}) | data)

    workspace = open_workspace(context)
    ids, target = chosen(workspace, tasks, every), Registry(_registry(workspace, registry))
    signer = Signer(workspace, key) if key else None
    options = publisher.Options(target, tag, move_tag, allow_unverified, signer, source)
    for_each_task(workspace, ids, jobs, as_json, work)


@app.command()
def pull(
    context: typer.Context,
    tasks: TaskIds = None,
    registry: RegistryName = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="Require a signature by this public key.")] = None,
    every: All = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Pull images by digest: the workspace's, or with no workspace those in the registry's index."""
    from toolkit.registry import pull as puller
    from toolkit.registry.artifacts import indexed_tasks
    from toolkit.registry.client import Registry
    from toolkit.workspace import find_workspace

    def work(task_id: str) -> Report:
        pulled = puller.pull(workspace, task_id, name, key or workspace.settings.verify_key)
        checked = "digest and signature checked" if pulled.signed else "digest checked"
        return Report(f"{task_id}: {pulled.image} ({checked})\n  digest {pulled.digest}", asdict(pulled))

    workspace = find_workspace(context.obj)
    name = _registry(workspace, registry)
    if not tasks and workspace.task_ids():
        tasks = chosen(workspace, tasks, every)
    elif not tasks:
        tasks = indexed_tasks(Registry(name))
        if not every or not tasks:
            raise BadInput("no task was named", f"{name} has: {', '.join(tasks) or 'none'}", "name one, or pass --all")
    for_each(tasks, jobs, as_json, work)
