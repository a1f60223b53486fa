"""export."""

from pathlib import Path
from typing import Annotated

import typer

from toolkit.cli.common import CaseName, Json, TaskId, open_workspace, print_json

app = typer.Typer(help="Write a task for another tool.", no_args_is_help=True)
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="A new or empty folder.")]


def _done(task_id: str, path: Path, next_step: str, as_json: bool, **more: object) -> None:
    if as_json:
        print_json([{"task": task_id, "path": str(path)} | more])
    else:
        print(f"{task_id}: wrote {path}\n  {next_step}")


@app.command("context")
def build_context(context: typer.Context, task: TaskId, out: Out, case: CaseName = None, as_json: Json = False) -> None:
    """A folder that plain `docker build` builds, with no network."""
    from toolkit.building.context import export_context
    from toolkit.locking.update import ensure_locked

    workspace = open_workspace(context)
    locked = ensure_locked(workspace, workspace.task(task))
    export_context(workspace, locked, out)
    _done(locked.task.id, out, f"docker build --network none {out}", as_json)


@app.command()
def apptainer(context: typer.Context, task: TaskId, out: Out, case: CaseName = None, as_json: Json = False) -> None:
    """A SIF file for clusters, and the inputs of a case."""
    from toolkit.building.apptainer import export_apptainer
    from toolkit.locking.update import ensure_locked

    workspace = open_workspace(context)
    locked = ensure_locked(workspace, workspace.task(task))
    file, with_case = export_apptainer(workspace, locked, out, case)
    inputs = f",{out}/inputs:/inputs:ro" if with_case else ""
    use = f"apptainer exec --containall --pwd /task --bind WORK:/task{inputs} {file} COMMAND"
    convert = f"apptainer build {file.stem}.sif docker-archive:{file}"
    _done(locked.task.id, file, use if file.suffix == ".sif" else convert, as_json, case=with_case)


@app.command("gtn-bench")
def gtn_bench(
    context: typer.Context,
    task: TaskId,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The task goes into DIR/tasks/ID.")],
    case: CaseName = None,
    as_json: Json = False,
) -> None:
    """The task in GTN-bench's layout."""
    from toolkit.importing.gtn_bench import export_gtn_bench

    workspace = open_workspace(context)
    loaded = workspace.task(task)
    _done(loaded.id, export_gtn_bench(workspace, loaded, out), f"`toolkit import {out}` reads it back", as_json)
