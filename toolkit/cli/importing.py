"""import."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from toolkit.cli.common import Jobs, Json, Report, WrapperFolders, for_each
from toolkit.errors import BadInput

app = typer.Typer()


@app.command("import")
def import_tasks(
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
    from toolkit.importing.discover import discover
    from toolkit.importing.importer import import_item
    from toolkit.tasks.task import ID_PATTERN
    from toolkit.workspace import find_workspace, init_workspace
    from toolkit.wrappers.sources import Sources

    def work(name: str) -> Report:
        imported = import_item(workspace, by_id[name], at_hand)
        return Report(f"{name}: {imported}", {"id": name, "source": str(by_id[name].path)} | imported.as_json())

    workspace = find_workspace(context.obj)
    items = discover(path, workspace.root / "tasks")
    if task_id is not None:
        if len(items) > 1:
            raise BadInput(
                f"--id names one task, and {path} holds {len(items)}", "import one of them, or leave --id out"
            )
        if not re.fullmatch(ID_PATTERN, task_id):
            raise BadInput(f"`{task_id}` cannot be a task id", "use up to 100 letters, digits, `_`, `.` and `-`")
        items = [replace(items[0], id=task_id, is_named=True)]
    if not workspace.exists:
        init_workspace(workspace.root, ())
    by_id = {item.id: item for item in items}
    at_hand = Sources(workspace, [*(wrappers or ()), *([path] if path.is_dir() else [])], online=online)
    for_each(list(by_id), jobs, as_json, work)
