"""verify and download."""

import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.common import (
    All,
    CaseName,
    Jobs,
    Json,
    Report,
    TaskIds,
    chosen,
    for_each_task,
    open_workspace,
    print_json,
)
from toolkit.errors import Exit

if TYPE_CHECKING:
    from toolkit.tasks.task import Task

app = typer.Typer()


class Level(StrEnum):
    RUN = "2"


class EngineName(StrEnum):
    SCRIPT = "script"


@app.command()
def verify(
    context: typer.Context,
    tasks: TaskIds = None,
    level: Annotated[Level, typer.Option(help="2 runs the reference in the image and checks its outputs.")] = Level.RUN,
    case: CaseName = None,
    engine: Annotated[EngineName, typer.Option(help="What runs the reference.")] = EngineName.SCRIPT,
    online: Annotated[bool, typer.Option("--online", help="Download the inputs that are not on this machine.")] = False,
    every: All = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Prove that a task can be solved in its image. With no task: those whose image is on this machine."""
    from toolkit.verifying import batch
    from toolkit.verifying.level2 import Options
    from toolkit.verifying.result import exit_code, tally

    workspace = open_workspace(context)
    ids = chosen(workspace, tasks, every, default_all=True)
    if not tasks and not every:
        ids = batch.with_an_image(workspace, ids)
    results = batch.verify_tasks(workspace, ids, Options(case, online), jobs, None if as_json else print)
    if as_json:
        print_json(result.as_json() for result in results)
    print(tally(results), file=sys.stderr if as_json else sys.stdout)
    raise typer.Exit(exit_code(results))


@app.command()
def download(
    context: typer.Context,
    tasks: TaskIds = None,
    case: CaseName = None,
    every: All = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Fetch a task's upstream workflow, tests and inputs into the store."""
    from toolkit.verifying import download as downloader

    def work(task: "Task") -> Report:
        files = downloader.download(workspace, task, case)
        lines = [f"{task.id}: {sum(file.path is not None for file in files)} of {len(files)} files are on this machine"]
        data = [{"name": file.name, "path": file.path and str(file.path), "problem": file.problem} for file in files]
        text = "\n  ".join(lines + [file.problem for file in files if file.problem])
        return Report(text, {"files": data}, max((file.blame for file in files), default=Exit.OK))

    workspace = open_workspace(context)
    for_each_task(workspace, chosen(workspace, tasks, every), jobs, as_json, work)
