"""audit."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.common import (
    All,
    Changed,
    Json,
    JudgeModel,
    ManyJobs,
    Scheduler,
    TaskIds,
    conclude,
    open_workspace,
    printer,
)
from toolkit.core.wording import counted, table

if TYPE_CHECKING:
    from toolkit.auditing.audit import Audited

app = typer.Typer()


@app.command()
def audit(
    context: typer.Context,
    tasks: TaskIds = None,
    case: Annotated[
        str | None, typer.Option(metavar="NAME", help="The case. Default: the one that `run` takes.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep the run folders, in DIR/TASK.")] = None,
    judge_model: JudgeModel = None,
    every: All = False,
    changed: Changed = None,
    jobs: ManyJobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Test that a task's score tells work from no work.

    Runs the reference, the task's solutions and lazy shortcuts as agents, and scores each.
    """
    from toolkit.batch.runner import Placement
    from toolkit.operations.audit import audit_tasks
    from toolkit.operations.selection import Selection

    show = printer(as_json, lambda result: "\n".join(_described(result)))
    selection, placement = Selection(tasks, every, changed), Placement(jobs, scheduler)
    conclude(audit_tasks(open_workspace(context), selection, case, out, placement, show, judge_model), as_json)


def _described(result: "Audited") -> Iterator[str]:
    from toolkit.cli.describe import trial_table

    yield f"{result.task}, case {result.case}"
    yield trial_table(result.trials)
    if result.findings:
        yield ""
    for finding, following in zip_longest(result.findings, result.findings[1:]):
        yield f"  {finding.severity}: {finding.message}"
        yield from (f"    {line}" for line in finding.details)
        if finding.remedy and not (following and following.remedy == finding.remedy):
            yield f"    next: {finding.remedy}"
    if result.proposal:
        yield f"\n  Rules that suit the reference's outputs, for tasks/{result.task}/task.yml:\n"
        yield result.proposal
    yield ""
    if result.floor is not None:
        best = max((trial for trial in result.trials if trial.kind == "shortcut"), key=lambda trial: trial.total or 0)
        yield f"  floor: {result.floor:.2f}" + (
            f", which {best.agent} gets with no work" if round(result.floor, 2) else ""
        )
    if errors := sum(finding.severity == "error" for finding in result.findings):
        yield f"{result.task}: audit failed, with {counted(errors, 'error')}"
    else:
        yield f"{result.task}: audit passed: its score tells work from no work"
    if result.judged:
        rows = [[e.agent, e.kind, f"{e.validity:.2f}", "ok" if e.is_right else "WRONG"] for e in result.judged]
        yield "\n" + table([["AGENT", "ANSWER", "VALIDITY", "THE JUDGE IS"], *rows], "  ")
        right = sum(each.is_right for each in result.judged)
        yield f"\n{result.task}: the judge is right on {right} of {counted(len(rows), 'answer')}"
