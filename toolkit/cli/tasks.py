"""init, list, show and generate."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.common import (
    All,
    Jobs,
    Json,
    Report,
    TaskIds,
    chosen,
    for_each_task,
    open_workspace,
    print_json,
    table,
)
from toolkit.errors import BadInput, Exit

if TYPE_CHECKING:
    from toolkit.tasks.task import Task

app = typer.Typer()


@app.command()
def init(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: this folder.")] = None,
    task: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Copy this bundled task; may be repeated.")
    ] = None,
) -> None:
    """Make a workspace, with copies of the bundled tasks named."""
    from toolkit.workspace import init_workspace

    root = Path(context.obj or ".") / (folder or ".")
    copied = init_workspace(root, task or ())
    print(f"workspace {root.resolve()}")
    for task_id in task or ():
        print(f"  {task_id}: {'copied' if task_id in copied else 'there already; left as it is'}")


@app.command("list")
def list_tasks(context: typer.Context, as_json: Json = False) -> None:
    """Show the status of every task."""
    from toolkit.cli.describe import summary
    from toolkit.status import task_state

    workspace = open_workspace(context, or_bundled=True)
    rows: list[dict[str, object]] = []
    for task_id in workspace.task_ids():
        try:
            rows.append(summary(task_state(workspace.listed_task(task_id), workspace.catalogue)))
        except BadInput as error:
            print(f"error: {error}", file=sys.stderr)
            rows.append({"id": task_id, "benchmark": None, "status": "unresolved", "title": "", "error": str(error)})
    columns = ("id", "benchmark", "status", "title")
    if as_json:
        print_json(rows)
    else:
        print(
            table([[name.upper() for name in columns], *([str(row[name] or "-") for name in columns] for row in rows)])
        )
    raise typer.Exit(Exit.BAD_INPUT if any("error" in row for row in rows) else Exit.OK)


@app.command()
def show(
    context: typer.Context, tasks: TaskIds = None, every: All = False, jobs: Jobs = 1, as_json: Json = False
) -> None:
    """Show a task's steps, packages and assertions."""
    from toolkit.cli.describe import details, details_text
    from toolkit.status import task_state

    def work(task: "Task") -> Report:
        state = task_state(task, workspace.catalogue)
        return Report(details_text(state), details(state))

    workspace = open_workspace(context, or_bundled=True)
    for_each_task(workspace, chosen(workspace, tasks, every), jobs, as_json, work)


@app.command()
def generate(
    context: typer.Context, tasks: TaskIds = None, every: All = False, jobs: Jobs = 1, as_json: Json = False
) -> None:
    """Write environment.yml, apt.txt and the Dockerfile. Needs no network."""
    from toolkit import generate as generator
    from toolkit.documents import at

    def work(task: "Task") -> Report:
        changed = [at(path, None) for path in generator.generate(task, workspace.catalogue)]
        return Report(
            f"{task.id}: {'updated ' + ', '.join(changed) if changed else 'up to date'}", {"changed": changed}
        )

    workspace = open_workspace(context)
    for_each_task(workspace, chosen(workspace, tasks, every, default_all=True), jobs, as_json, work)
