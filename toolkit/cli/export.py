"""export."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from toolkit.cli.common import CaseName, Json, RegistryName, TaskId, open_workspace, print_json

app = typer.Typer(help="Write a task for another tool.", no_args_is_help=True)
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="A new or empty folder.")]


class Prompt(StrEnum):
    OPEN = "open"
    GUIDED = "guided"


PromptKind = Annotated[Prompt, typer.Option("--prompt", help="The prompt that the agent gets.")]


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


@app.command()
def harbor(
    context: typer.Context,
    task: TaskId,
    out: Out,
    case: CaseName = None,
    prompt: PromptKind = Prompt.OPEN,
    registry: RegistryName = None,
    as_json: Json = False,
) -> None:
    """A Harbor task, with the reference as its oracle and a verifier in a container of its own."""
    from toolkit.harnesses.harbor import export_harbor
    from toolkit.harnesses.shared import ExportOptions
    from toolkit.locking.update import ensure_locked

    workspace = open_workspace(context)
    locked = ensure_locked(workspace, workspace.task(task))
    export = export_harbor(workspace, locked, out, ExportOptions(case, prompt.value, registry))
    _done(locked.task.id, out, f"harbor run -p {shlex.quote(str(out))} -a oracle", as_json, **export.facts)


@app.command()
def inspect(
    context: typer.Context,
    task: TaskId,
    out: Out,
    case: CaseName = None,
    prompt: PromptKind = Prompt.OPEN,
    registry: RegistryName = None,
    as_json: Json = False,
) -> None:
    """An Inspect AI task, with the reference as a solver and a scorer that runs on the host."""
    from toolkit.harnesses.inspect_ai import export_inspect
    from toolkit.harnesses.shared import ExportOptions
    from toolkit.locking.update import ensure_locked

    workspace = open_workspace(context)
    locked = ensure_locked(workspace, workspace.task(task))
    export = export_inspect(workspace, locked, out, ExportOptions(case, prompt.value, registry))
    _done(
        locked.task.id,
        out,
        f"cd {shlex.quote(str(out))} && inspect eval task.py --model MODEL",
        as_json,
        **export.facts,
    )
