"""lock, build and diff."""

from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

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
    for_each,
    for_each_job,
    open_workspace,
    print_json,
)
from toolkit.errors import BadInput, Exit

if TYPE_CHECKING:
    from toolkit.workspace import Workspace

app = typer.Typer()
_EVERYTHING = "*"


class _LockCommand(TyperCommand):
    """Lets `--update` stand with no value, which Typer's options cannot."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        following = [*args[1:], "-"]
        bare = (arg == "--update" and after.startswith("-") for arg, after in zip(args, following, strict=False))
        return super().parse_args(
            ctx, [f"--update={_EVERYTHING}" if is_bare else arg for arg, is_bare in zip(args, bare, strict=True)]
        )


def _check(workspace: "Workspace", task_id: str) -> Report:
    from toolkit.locking.update import check_lock

    reasons = check_lock(workspace, workspace.task(task_id))
    lines = [f"{task_id}: the lock is out of date", *reasons, f"run `toolkit lock {task_id}`"]
    text = "\n  ".join(lines) if reasons else f"{task_id}: the lock is current"
    return Report(text, {"current": not reasons, "changes": reasons}, Exit.CHECK_FAILED if reasons else Exit.OK)


def _lock(workspace: "Workspace", task_id: str, *, moving: list[str], channels: list[str]) -> Report:
    from toolkit.locking.update import ensure_locked

    result = ensure_locked(workspace, workspace.task(task_id), moving, channels)
    count = sum(len(layer.packages) for layer in result.lock.layers)
    text = "\n  ".join([f"{task_id}: {count} packages locked", *result.changes])
    return Report(text, {"current": True, "changes": result.changes, "packages": count})


@app.command(cls=_LockCommand)
def lock(
    context: typer.Context,
    tasks: TaskIds = None,
    check: Annotated[
        bool, typer.Option("--check", help="Only say whether the lock is current. Needs no network.")
    ] = False,
    update: Annotated[
        list[str] | None, typer.Option(metavar="[PKG]", help="Let this package, or all, move on.")
    ] = None,
    channel: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Enable a conda channel for the task.")
    ] = None,
    every: All = False,
    changed: Changed = None,
    jobs: ManyJobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Solve a task's packages and pin every file by sha256."""
    from toolkit.batch.capacity import LOCKING
    from toolkit.batch.runner import Placement

    workspace, moving = open_workspace(context), update or []
    if check and (update or channel):
        raise BadInput("--check changes nothing, so it cannot go with --update or --channel", "give one of them")
    if not tasks and len(moving) == 1 and moving[0] in workspace.task_ids():  # toolkit lock --update TASK
        tasks, moving = moving, [_EVERYTHING]
    channels = [] if check else channel or [*filter(None, [workspace.settings.channel])]
    ids = chosen_for_images(workspace, tasks, every, changed, default_all=not channel, channels=channels)
    if check:
        for_each(ids, jobs or 1, as_json, partial(_check, workspace))
    work = partial(_lock, moving=moving, channels=channels)
    for_each_job(workspace, ids, Placement(jobs, scheduler), as_json, work, LOCKING)


def _build(workspace: "Workspace", task_id: str, *, no_cache: bool, accept: bool, registry: str | None) -> Report:
    from toolkit import progress
    from toolkit.building.build import ensure_image
    from toolkit.locking.update import ensure_locked

    locked = ensure_locked(workspace, workspace.task(task_id))
    record, action = ensure_image(workspace, locked, no_cache=no_cache, accept=accept, registry=registry)
    text = f"{task_id}: {record.reference} ({action}, {progress.size(record.size)})\n  digest {record.digest}"
    return Report(text, {"image": record.reference, "digest": record.digest, "size": record.size, "action": action})


@app.command()
def build(
    context: typer.Context,
    tasks: TaskIds = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Make every layer again; reuse only downloads.")] = False,
    record: Annotated[bool, typer.Option("--record", help="Accept a digest other than the recorded one.")] = False,
    registry: RegistryName = None,
    every: All = False,
    changed: Changed = None,
    jobs: ManyJobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Build a task's image, locking it first if need be. With a registry set, pull it from there if it can."""
    from toolkit.batch.capacity import BUILDING
    from toolkit.batch.runner import Placement, exchange_through

    workspace, placement = open_workspace(context), Placement(jobs, scheduler)
    ids = chosen_for_images(workspace, tasks, every, changed)
    exchange_through(workspace, placement, registry)
    work = partial(_build, no_cache=no_cache, accept=record, registry=registry)
    for_each_job(workspace, ids, placement, as_json, work, BUILDING)


@app.command()
def diff(
    context: typer.Context,
    a: Annotated[str, typer.Argument(metavar="A", help="A task, a lock.json or its folder, or an image.")],
    b: Annotated[str, typer.Argument(metavar="B", help="Likewise.")],
    as_json: Json = False,
) -> None:
    """Name the packages and files in which two locks or images differ. Exits with 1 if any do."""
    from toolkit.diff import compare, read_side
    from toolkit.workspace import find_workspace

    workspace = find_workspace(context.obj)
    difference = compare(read_side(workspace, a), read_side(workspace, b))
    if as_json:
        print_json([{"a": a, "b": b, "same": not difference} | asdict(difference)])
    else:
        print(difference)
    raise typer.Exit(Exit.CHECK_FAILED if difference else Exit.OK)
