"""verify and download."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from toolkit.cli.common import (
    All,
    CaseName,
    Changed,
    Jobs,
    Json,
    ManyJobs,
    RegistryName,
    Scheduler,
    TaskIds,
    WrapperFolders,
    conclude,
    open_tasks,
    open_workspace,
    print_json,
    printer,
)
from toolkit.core import progress
from toolkit.core.errors import Exit
from toolkit.model.terms import ReferenceKind

app = typer.Typer()


@app.command()
def verify(
    context: typer.Context,
    tasks: TaskIds = None,
    level: Annotated[
        Literal["1", "2"], typer.Option(help="1 checks the task's files. 2 runs its reference in the image.")
    ] = "2",
    case: CaseName = None,
    engine: Annotated[
        ReferenceKind | None, typer.Option(help="Default: script; for a task with only a workflow, galaxy.")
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
    from toolkit.batch.runner import Placement
    from toolkit.cli import verdicts
    from toolkit.model.records.result import exit_code
    from toolkit.operations.selection import Selection
    from toolkit.operations.verify import verify_tasks
    from toolkit.verifying.options import VerifyOptions

    workspace = open_tasks(context, tasks or (), registry, with_answers=True)
    folders = tuple(folder.absolute() for folder in wrappers or ())
    options = VerifyOptions(int(level), case, online, strict, repeat, engine, folders, record, registry, junit, again)
    show = printer(as_json, partial(verdicts.described_result, in_full=bool(case) or progress.is_verbose()))
    results = verify_tasks(workspace, Selection(tasks, every, changed), options, Placement(jobs, scheduler), show)
    if as_json:
        print_json(results)
        print(verdicts.tally(results), file=sys.stderr)
    else:
        print(verdicts.tally(results), *verdicts.conclusion(workspace, results, context.obj), sep="\n")
    raise typer.Exit(Exit.OK if changed and not results else exit_code(results))


@app.command()
def verify_all(
    context: typer.Context,
    tasks: TaskIds = None,
    channel: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Enable it for the tasks that cannot be locked without.")
    ] = None,
    online: Annotated[bool, typer.Option("--online", help="Download upstream's workflows, tests and inputs.")] = False,
    out: Annotated[Path, typer.Option(metavar="FILE", dir_okay=False, help="For a bug report.")] = Path(
        "verify-all.txt"
    ),
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only state the download and the disk.")] = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Lock, download, verify and audit every task, or those named. A second run does what is left."""
    from toolkit.operations import verify_all as operation
    from toolkit.reporting.bug_report import Checked, outcome_table

    def show(rows: list[Checked]) -> None:
        print(outcome_table(rows), file=sys.stderr if as_json else sys.stdout)
        progress.say(f"the table and each cause, for a bug report: {out}")

    scope = operation.Scope(out, channel or (), online, jobs, dry_run)
    rows = operation.verify_all(open_workspace(context), tasks or (), scope, show)
    if as_json:
        print_json(rows)
    raise typer.Exit(operation.gravest(rows))


@app.command()
def download(
    context: typer.Context,
    tasks: TaskIds = None,
    case: CaseName = None,
    registry: RegistryName = None,
    every: All = False,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Fetch a task's upstream workflow, tests and inputs into the store."""
    from toolkit.operations.download import download_tasks
    from toolkit.operations.selection import Selection

    workspace = open_tasks(context, tasks or (), registry)
    conclude(download_tasks(workspace, Selection(tasks, every), case, jobs, printer(as_json)), as_json)
