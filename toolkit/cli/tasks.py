"""init, list, show and generate."""

from pathlib import Path
from typing import Annotated

import typer

from toolkit.cli.common import (
    All,
    Jobs,
    Json,
    RegistryName,
    TaskIds,
    conclude,
    open_tasks,
    open_workspace,
    print_json,
    printer,
)
from toolkit.core.errors import Exit

app = typer.Typer()


@app.command()
def init(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: this folder.")] = None,
    task: Annotated[list[str] | None, typer.Option(metavar="ID", help="Copy this bundled task.")] = None,
    channel: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Enable a conda channel for every task.")
    ] = None,
) -> None:
    """Make a workspace, with copies of the bundled tasks named."""
    from toolkit.operations.init import init_workspace

    root = Path(context.obj or ".") / (folder or ".")
    copied = init_workspace(root, task or (), channel or ())
    print(f"workspace {root.resolve()}")
    if channel:
        print(f"  every task may use {' and '.join(dict.fromkeys(channel))}; `toolkit lock` renews a lock without it")
    for task_id in task or ():
        print(f"  {task_id}: {'copied' if task_id in copied else 'there already; left as it is'}")


@app.command("list")
def list_(context: typer.Context, registry: RegistryName = None, as_json: Json = False) -> None:
    """Show the status of every task."""
    from toolkit.cli.describe import described_tasks
    from toolkit.operations.show import UnreadableTask, list_tasks

    tasks = list_tasks(open_tasks(context, None, registry, or_bundled=True))
    if as_json:
        print_json(tasks)
    else:
        print(described_tasks(tasks))
    raise typer.Exit(Exit.BAD_INPUT if any(isinstance(each, UnreadableTask) for each in tasks) else Exit.OK)


@app.command()
def show(
    context: typer.Context,
    tasks: TaskIds = None,
    registry: RegistryName = None,
    every: All = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Show a task's steps, packages, assertions and audits."""
    from toolkit.cli.describe import described_task
    from toolkit.operations.selection import Selection
    from toolkit.operations.show import show_tasks

    workspace = open_tasks(context, tasks or (), registry, or_bundled=True)
    conclude(show_tasks(workspace, Selection(tasks, every), jobs, printer(as_json, described_task)), as_json)


@app.command()
def generate(
    context: typer.Context, tasks: TaskIds = None, every: All = False, jobs: Jobs = 1, as_json: Json = False
) -> None:
    """Write environment.yml, apt.txt and the Dockerfile. Needs no network."""
    from toolkit.operations.generate import generate_tasks
    from toolkit.operations.selection import Selection

    conclude(generate_tasks(open_workspace(context), Selection(tasks, every), jobs, printer(as_json)), as_json)
