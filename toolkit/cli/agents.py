"""run and score."""

import gc
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import typer

from toolkit.cli.common import CaseName, Json, Scheduler, TaskId, open_workspace, print_json, table
from toolkit.errors import BadInput

app = typer.Typer()


class Prompt(StrEnum):
    OPEN = "open"
    GUIDED = "guided"


@app.command()
def run(
    context: typer.Context,
    task: TaskId,
    command: Annotated[list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="Default: a shell.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder. Default: under runs/.")] = None,
    case: CaseName = None,
    prompt: Annotated[Prompt, typer.Option(help="What /inputs/prompt.md holds.")] = Prompt.OPEN,
    agent: Annotated[str | None, typer.Option(metavar="NAME", help="The agent's name in tables.")] = None,
    network: Annotated[bool, typer.Option("--network", help="Give the agent the network.")] = False,
    env: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Pass on a variable. It is not recorded.")
    ] = None,
    mount: Annotated[list[str] | None, typer.Option(metavar="PATH[:/PLACE]", help="Read-only, at /agent.")] = None,
    timeout: Annotated[int | None, typer.Option(min=1, metavar="SECONDS", help="Default: the task's limit.")] = None,
    replicates: Annotated[int, typer.Option(min=1, metavar="N", help="Run N times, each in its own folder.")] = 1,
    trace: Annotated[bool, typer.Option(help="Record the programs that run.")] = True,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", min=1, metavar="N", help="Replicates at once.")] = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Run an agent, or a shell, in a task's image."""
    gc.disable()  # imports are most of a short run's cost, and what they make is never garbage
    from toolkit.batch.runner import Placement
    from toolkit.running import runs
    from toolkit.running.options import RunOptions, named_mounts, named_variables

    gc.freeze()
    gc.enable()
    workspace = open_workspace(context)
    loaded = workspace.task(task)
    which: Literal["open", "guided"] = "open" if prompt is Prompt.OPEN else "guided"
    options = RunOptions(
        case, which, agent, network, named_variables(env or ()), named_mounts(mount or ()), timeout, trace
    )
    folder, placement = out or runs.default_folder(workspace, loaded), Placement(jobs, scheduler)
    done = runs.run_agent(
        workspace,
        loaded,
        command or (),
        options,
        folder,
        replicates=replicates,
        placement=placement,
        keep_stdout_clear=as_json,
    )
    for place, record in done:
        status = f" with status {record.exit_status}" if record.exit_status else ""
        print(
            f"{place}: {record.status}{status} in {record.seconds:.1f} s",
            record.detail,
            sep="; " * bool(record.detail),
            file=sys.stderr,
        )
    if as_json:
        print_json(record.model_dump(mode="json") | {"folder": str(place)} for place, record in done)
    raise typer.Exit(max(runs.exit_code(record) for _, record in done))


@app.command()
def score(
    context: typer.Context,
    task: TaskId,
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Runs, folders of runs, or final_answer.")],
    case: CaseName = None,
    reference: Annotated[Path | None, typer.Option(metavar="DIR", help="The target, in place of the case's.")] = None,
    inputs: Annotated[Path | None, typer.Option(metavar="DIR", help="The inputs, in place of the case's.")] = None,
    trace: Annotated[Path | None, typer.Option(metavar="FILE", help="A trace from another harness.")] = None,
    judge: Annotated[str | None, typer.Option(metavar="COMMAND", help="Judges biological validity.")] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write the table as CSV.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Score runs or answers."""
    from toolkit.files import write_files
    from toolkit.scoring import table as tables
    from toolkit.scoring.score import ScoreOptions, find_runs, score_folder

    workspace = open_workspace(context, or_bundled=True)
    loaded, runs = workspace.task(task), list(dict.fromkeys(run for folder in folders for run in find_runs(folder)))
    if trace and len(runs) > 1:
        raise BadInput(f"--trace is that of one run, and there are {len(runs)}", "score them one at a time")
    options = ScoreOptions(case, reference, inputs, trace, judge or workspace.settings.judge)
    scores = [score_folder(workspace, loaded, run, options) for run in runs]
    for warning in tables.warnings(scores):
        print(f"warning: {warning}", file=sys.stderr)
    if csv:
        write_files({csv: tables.as_csv(scores)})
    if as_json:
        print_json(tables.rows(scores))
    else:
        side_by_side = [table(rows) for rows in tables.comparison(scores) if len(scores) > 1 and rows[1:]]
        print("\n\n".join([*map(tables.explained, tables.ordered(scores)), *side_by_side]))
