"""wrappers."""

from typing import Annotated

import typer

from toolkit.cli.common import All, Jobs, Json, TaskIds, WrapperFolders, conclude, open_workspace, printer

app = typer.Typer()


@app.command("wrappers")
def wrappers(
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
    from toolkit.operations.selection import Selection
    from toolkit.operations.wrappers import WrapperOptions, pin_wrappers

    options = WrapperOptions(wrappers or (), online, update)
    conclude(pin_wrappers(open_workspace(context), Selection(tasks, every), options, jobs, printer(as_json)), as_json)
