"""eval."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from toolkit.cli.common import All, CaseName, Json, JudgeModel, RegistryName, Scheduler, TaskIds, open_tasks, print_json

app = typer.Typer()


class PromptKind(StrEnum):
    OPEN = "open"
    GUIDED = "guided"


class ConditionKind(StrEnum):
    CODE = "code"
    GALAXY = "galaxy"


@app.command("eval")
def eval_(
    context: typer.Context,
    model: Annotated[list[str], typer.Option("--model", metavar="MODEL", help="As Inspect AI names it.")],
    tasks: TaskIds = None,
    prompt: Annotated[
        list[PromptKind] | None, typer.Option(metavar="KIND", help="open or guided. Default: open.")
    ] = None,
    condition: Annotated[
        list[ConditionKind] | None, typer.Option(metavar="KIND", help="code or galaxy. Default: code.")
    ] = None,
    replicates: Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="Runs of each cell.")] = 1,
    judge_model: JudgeModel = None,
    out: Annotated[Path, typer.Option(metavar="DIR", file_okay=False, help="For the runs and results.")] = Path(
        "results"
    ),
    case: CaseName = None,
    agent: Annotated[
        str | None, typer.Option(metavar="FILE.py[@NAME]", help="An Inspect agent, in place of the built-in one.")
    ] = None,
    message_limit: Annotated[int, typer.Option(min=3, metavar="N", help="Messages in one run.")] = 200,
    token_budget: Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop once agents have used N.")] = None,
    max_retries: Annotated[int, typer.Option(min=0, metavar="N", help="Of one request to a model.")] = 8,
    prices: Annotated[
        Path | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Dollars for a million tokens, by model."),
    ] = None,
    registry: RegistryName = None,
    every: All = False,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", min=1, metavar="N", help="Runs at once.")] = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Run models on tasks, score them, and write the results page. A second call does only what is missing."""
    from toolkit.batch.runner import Placement
    from toolkit.cli.results import print_standings
    from toolkit.evaluating.jobs import Limits
    from toolkit.evaluating.prices import read_prices
    from toolkit.operations.evaluate import Matrix, evaluate
    from toolkit.operations.selection import Selection

    prompts: list[Any] = [each.value for each in prompt or [PromptKind.OPEN]]
    conditions: list[Any] = [each.value for each in condition or [ConditionKind.CODE]]
    limits = Limits(message_limit, max_retries, token_budget, read_prices(prices) if prices else {})
    matrix = Matrix(model, prompts, conditions, replicates, out, case, agent, judge_model, limits)
    workspace = open_tasks(context, tasks or (), registry)
    scored = evaluate(workspace, Selection(tasks, every), matrix, Placement(jobs, scheduler))
    if as_json:
        print_json(scored.rows)
    elif scored.rows:
        print_standings(scored, out)
    raise typer.Exit(scored.exit_code)
