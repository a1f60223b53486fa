"""publish and pull."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from toolkit.cli.common import (
    All,
    Changed,
    Json,
    ManyJobs,
    RegistryName,
    Scheduler,
    TaskIds,
    conclude,
    open_workspace,
    printer,
)

app = typer.Typer()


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
    compression: Annotated[
        Literal["gzip", "zstd"], typer.Option(help="Of the layers. zstd is smaller, but Docker 20.10 cannot pull it.")
    ] = "gzip",
    without_answers: Annotated[
        bool, typer.Option("--without-answers", help="Leave out the reference, the checks and the expected files.")
    ] = False,
    every: All = False,
    changed: Changed = None,
    jobs: ManyJobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Push verified tasks: each image with its task's files, SBOM, provenance and receipts."""
    from toolkit.batch.runner import Placement
    from toolkit.operations.publish import Published, publish_tasks
    from toolkit.operations.selection import Selection
    from toolkit.publishing.publish import PublishOptions

    selection, placement = Selection(tasks, every, changed), Placement(jobs, scheduler)
    options = PublishOptions(registry, tag, move_tag, allow_unverified, key, source, compression, without_answers)
    results = publish_tasks(open_workspace(context), selection, options, placement, printer(as_json))
    if not as_json and (release := next((each.release for each in results if isinstance(each, Published)), None)):
        print(f"release {release}")
    conclude(results, as_json)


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
    from toolkit.operations.pull import PullOptions, pull_tasks
    from toolkit.operations.selection import Selection
    from toolkit.workspace import find_workspace

    workspace, options = find_workspace(context.obj), PullOptions(registry, key)
    conclude(pull_tasks(workspace, Selection(tasks, every), options, jobs, printer(as_json)), as_json)
