"""run and score."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from toolkit.cli.common import CaseName, Json, JudgeModel, RegistryName, Scheduler, TaskId, open_tasks, print_json
from toolkit.core.errors import BadInput
from toolkit.model.terms import Prompt

app = typer.Typer()


@app.command()
def run(
    context: typer.Context,
    task: TaskId,
    command: Annotated[list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="Default: a shell.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder. Default: under runs/.")] = None,
    case: CaseName = None,
    prompt: Annotated[Prompt, typer.Option(help="What /inputs/prompt.md holds.")] = "open",
    agent: Annotated[str | None, typer.Option(metavar="NAME", help="The agent's name in tables.")] = None,
    network: Annotated[bool, typer.Option("--network", help="Give the agent the network.")] = False,
    env: Annotated[
        list[str] | None, typer.Option(metavar="NAME[=VALUE]", help="Pass on a variable. It is not recorded.")
    ] = None,
    mount: Annotated[list[str] | None, typer.Option(metavar="PATH[:/PLACE]", help="Read-only, at /agent.")] = None,
    timeout: Annotated[int | None, typer.Option(min=1, metavar="SECONDS", help="Default: the task's limit.")] = None,
    replicates: Annotated[int, typer.Option(min=1, metavar="N", help="Run N times, each in its own folder.")] = 1,
    trace: Annotated[bool, typer.Option(help="Record the programs that run.")] = True,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", min=1, metavar="N", help="Replicates at once.")] = None,
    registry: RegistryName = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Run an agent, or a shell, in a task's image."""
    gc.disable()  # imports are most of a short run's cost, and what they make is never garbage
    from toolkit.batch.runner import Placement
    from toolkit.operations.run import Replicates, run_agent
    from toolkit.running.options import RunOptions, named_mounts, named_variables

    gc.freeze()
    gc.enable()
    workspace = open_tasks(context, [task], registry)
    variables, mounts = named_variables(env or ()), named_mounts(mount or ())
    options = RunOptions(case, prompt, agent, network, variables, mounts, timeout, trace)
    echo = (sys.stderr if as_json else sys.stdout).buffer, sys.stderr.buffer
    runs = run_agent(
        workspace, task, command or (), options, Replicates(replicates, out, echo), Placement(jobs, scheduler)
    )
    print(*runs, sep="\n", file=sys.stderr)
    if as_json:
        print_json(runs)
    raise typer.Exit(max(each.exit_code for each in runs))


@app.command()
def score(
    context: typer.Context,
    task: Annotated[str, typer.Argument(metavar="TASK", help="A task's id. With --all, the first DIR.")],
    folders: Annotated[
        list[Path] | None, typer.Argument(metavar="DIR...", help="Runs, folders of runs, or final_answer.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Score each run as its own task's.")] = False,
    case: CaseName = None,
    reference: Annotated[Path | None, typer.Option(metavar="DIR", help="The target, in place of the case's.")] = None,
    inputs: Annotated[Path | None, typer.Option(metavar="DIR", help="The inputs, in place of the case's.")] = None,
    trace: Annotated[Path | None, typer.Option(metavar="FILE", help="A trace from another harness.")] = None,
    judge: Annotated[str | None, typer.Option(metavar="COMMAND", help="Judges biological validity.")] = None,
    judge_model: JudgeModel = None,
    include: Annotated[
        list[str] | None, typer.Option(metavar="KIND", help="Also score runs that are interrupted, or outdated.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write the table as CSV.")
    ] = None,
    results: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="Also write the results page and its tables.")
    ] = None,
    steps: Annotated[bool, typer.Option("--steps", help="Show the call and the files behind each step.")] = False,
    registry: RegistryName = None,
    as_json: Json = False,
) -> None:
    """Score runs or answers."""
    from toolkit.cli.results import print_scores
    from toolkit.operations.score import Outputs, score_folders, score_runs, tasks_of, with_judge_model
    from toolkit.scoring.score import ScoreOptions

    if not (every or folders):
        raise BadInput("no folder was named", remedy="write: toolkit score TASK DIR, or toolkit score --all DIR")
    runs = tasks_of([Path(task), *(folders or ())]) if every else {}
    workspace = open_tasks(context, sorted(set(runs.values())) or [task], registry, or_bundled=True)
    options = ScoreOptions(case, reference, inputs, trace, judge, include=tuple(include or ()))
    options, outputs = with_judge_model(workspace, options, judge_model), Outputs(csv, results)
    if every:
        scored = score_runs(workspace, runs, options, outputs)
    else:
        scored = score_folders(workspace, task, folders or (), options, outputs)
    if as_json:
        print_json(scored.rows)
    else:
        print_scores(scored, results, with_steps=steps)
    raise typer.Exit(scored.exit_code)
