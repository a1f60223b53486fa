"""verify and download."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.common import (
    All,
    CaseName,
    Changed,
    Jobs,
    Json,
    ManyJobs,
    RegistryName,
    Report,
    Scheduler,
    TaskIds,
    WrapperFolders,
    chosen,
    chosen_for_images,
    for_each_task,
    open_workspace,
    print_json,
)
from toolkit.errors import BadInput, Exit

if TYPE_CHECKING:
    from toolkit.tasks.task import Task

app = typer.Typer()


class Level(StrEnum):
    READ = "1"
    RUN = "2"


class EngineName(StrEnum):
    SCRIPT = "script"
    GALAXY = "galaxy"
    REPLAY = "replay"


def _show(result: object) -> None:
    print(f"{result}\n", end="", flush=True)  # in one piece, since other threads print too


@app.command()
def verify(
    context: typer.Context,
    tasks: TaskIds = None,
    level: Annotated[
        Level, typer.Option(help="1 checks the task's files. 2 runs its reference in the image.")
    ] = Level.RUN,
    case: CaseName = None,
    engine: Annotated[
        EngineName | None, typer.Option(help="Default: script; for a task with only a workflow, galaxy.")
    ] = None,
    wrappers: WrapperFolders = None,
    record: Annotated[bool, typer.Option("--record", help="Run Galaxy, and save a pass as a script.")] = False,
    online: Annotated[bool, typer.Option("--online", help="Try the URLs (1); fetch what is missing (2).")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too, such as weak checks.")] = False,
    repeat: Annotated[int, typer.Option(min=1, metavar="N", help="Run each case N times; report what varies.")] = 1,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write JUnit XML.")] = None,
    again: Annotated[bool, typer.Option("--again", help="With --all or --changed: also what passed before.")] = False,
    registry: RegistryName = None,
    every: All = False,
    changed: Changed = None,
    jobs: ManyJobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Check a task (Level 1), or prove that it can be solved in its image (Level 2).

    With no task, Level 1 takes all, and Level 2 those whose image is on this machine.
    """
    from toolkit.batch.runner import Placement, exchange_through
    from toolkit.files import write_files
    from toolkit.verifying import batch
    from toolkit.verifying.junit import junit_xml
    from toolkit.verifying.options import Options
    from toolkit.verifying.result import exit_code, tally

    if record and (level is Level.READ or engine not in (None, EngineName.GALAXY)):
        raise BadInput("--record saves a run of Galaxy", "use it at Level 2, with --engine galaxy")
    workspace, placement, many = open_workspace(context), Placement(jobs, scheduler), every or bool(changed)
    ids = (chosen_for_images if many and level is Level.RUN else chosen)(
        workspace, tasks, every, changed, default_all=True
    )
    if level is Level.RUN:
        ids = ids if tasks or many else batch.with_an_image(workspace, ids)
        workspace.settings = workspace.settings.model_copy(update={"registry": registry} if registry else {})
        exchange_through(workspace, placement)
    folders = tuple(folder.absolute() for folder in wrappers or ())
    name = EngineName.GALAXY if record else engine
    options = Options(int(level), case, online, strict, repeat, name and name.value, folders, record)
    results = batch.verify_tasks(workspace, ids, options, placement, None if as_json else _show, many and not again)
    if junit:
        write_files({junit: junit_xml(results)})
    if as_json:
        print_json(result.as_json() for result in results)
    print(tally(results), file=sys.stderr if as_json else sys.stdout)
    raise typer.Exit(Exit.OK if changed and not ids else exit_code(results))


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
