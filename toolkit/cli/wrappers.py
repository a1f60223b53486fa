"""wrappers."""

from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.common import (
    All,
    Jobs,
    Json,
    Report,
    TaskIds,
    WrapperFolders,
    chosen,
    for_each_task,
    open_workspace,
    table,
)

if TYPE_CHECKING:
    from toolkit.tasks.task import Task

app = typer.Typer()


@app.command("wrappers")
def pin_wrappers(
    context: typer.Context,
    tasks: TaskIds = None,
    wrappers: WrapperFolders = None,
    online: Annotated[bool, typer.Option("--online", help="Fetch the workflow, and use the Tool Shed.")] = False,
    update: Annotated[bool, typer.Option("--update", help="Pin anew what the folders or the Tool Shed have.")] = False,
    every: All = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Find, pin and list the Galaxy tool wrappers of a task's workflow."""
    from toolkit.galaxy.plan import make_plan
    from toolkit.wrappers.sources import Sources

    def work(task: "Task") -> Report:
        rows = [each.as_json() for each in make_plan(task, sources, update=update).wrappers.values()]
        columns = ("tool", "wanted", "version", "source", "revision")
        lines = [[str(row[column] or "")[: 12 if column == "revision" else None] for column in columns] for row in rows]
        return Report(f"{task.id}:\n{table([[each.upper() for each in columns], *lines], '  ')}", {"wrappers": rows})

    workspace = open_workspace(context)
    sources = Sources(workspace, wrappers or (), online=online)
    for_each_task(workspace, chosen(workspace, tasks, every), jobs, as_json, work)
