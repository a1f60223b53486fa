"""lock, build and diff."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from toolkit.cli.common import (
    All,
    Jobs,
    Json,
    RegistryName,
    Report,
    TaskIds,
    chosen,
    for_each_task,
    open_workspace,
    print_json,
)
from toolkit.errors import BadInput, Exit

if TYPE_CHECKING:
    from toolkit.building.build import Image
    from toolkit.tasks.task import Task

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
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Solve a task's packages and pin every file by sha256."""
    from toolkit.locking.update import check_lock, ensure_locked

    def checked(task: "Task") -> Report:
        reasons = check_lock(workspace, task)
        lines = [f"{task.id}: the lock is out of date", *reasons, f"run `toolkit lock {task.id}`"]
        text = "\n  ".join(lines) if reasons else f"{task.id}: the lock is current"
        return Report(text, {"current": not reasons, "changes": reasons}, Exit.CHECK_FAILED if reasons else Exit.OK)

    def locked(task: "Task") -> Report:
        result = ensure_locked(workspace, task, moving, channel or [*filter(None, [workspace.settings.channel])])
        count = sum(len(layer.packages) for layer in result.lock.layers)
        text = "\n  ".join([f"{task.id}: {count} packages locked", *result.changes])
        return Report(text, {"current": True, "changes": result.changes, "packages": count})

    workspace, moving = open_workspace(context), update or []
    if check and (update or channel):
        raise BadInput("--check changes nothing, so it cannot go with --update or --channel", "give one of them")
    if not tasks and len(moving) == 1 and moving[0] in workspace.task_ids():  # toolkit lock --update TASK
        tasks, moving = moving, [_EVERYTHING]
    ids = chosen(workspace, tasks, every, default_all=not channel)
    for_each_task(workspace, ids, jobs, as_json, checked if check else locked)


def _image_report(image: "Image") -> Report:
    from toolkit import progress

    record = image.record
    text = f"{record.task}: {record.reference} ({image.action}, {progress.size(record.size)})\n  digest {record.digest}"
    return Report(
        text, {"image": record.reference, "digest": record.digest, "size": record.size, "action": image.action}
    )


@app.command()
def build(
    context: typer.Context,
    tasks: TaskIds = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Make every layer again; reuse only downloads.")] = False,
    record: Annotated[bool, typer.Option("--record", help="Accept a digest other than the recorded one.")] = False,
    registry: RegistryName = None,
    every: All = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Build a task's image, locking it first if need be. With a registry set, pull it from there if it can."""
    from toolkit.building.build import ensure_image
    from toolkit.locking.update import ensure_locked

    def work(task: "Task") -> Report:
        locked = ensure_locked(workspace, task)
        return _image_report(ensure_image(workspace, locked, no_cache=no_cache, accept=record, registry=registry))

    workspace = open_workspace(context)
    for_each_task(workspace, chosen(workspace, tasks, every), jobs, as_json, work)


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
