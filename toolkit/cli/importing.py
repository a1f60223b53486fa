"""import."""

from pathlib import Path
from typing import Annotated

import typer

from toolkit.cli.common import Jobs, Json, WrapperFolders, conclude, printer

app = typer.Typer()


@app.command("import")
def import_(
    context: typer.Context,
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A workflow, a task's folder, an environment.yml, or a tree.")
    ],
    task_id: Annotated[str | None, typer.Option("--id", metavar="ID", help="Default: the folder's name.")] = None,
    wrappers: WrapperFolders = None,
    online: Annotated[bool, typer.Option("--online", help="Fetch wrappers from the Tool Shed.")] = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Make tasks from Galaxy workflows, GTN-bench tasks or conda environments. Needs no network without --online."""
    from toolkit.operations.import_tasks import ImportOptions, import_tasks
    from toolkit.workspace import find_workspace

    options = ImportOptions(task_id, wrappers or (), online)
    conclude(import_tasks(find_workspace(context.obj), path, options, jobs, printer(as_json)), as_json)
