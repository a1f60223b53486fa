"""`score`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from toolkit.core import progress
from toolkit.core.concurrency import in_parallel
from toolkit.core.errors import BadInput, Exit, Place
from toolkit.core.files import write_files
from toolkit.model.records.run import RECORD
from toolkit.operations.sources import require_answers
from toolkit.references.targets import make_target
from toolkit.scoring.runs import DamagedRun, record_of
from toolkit.scoring.score import Score, ScoreOptions
from toolkit.scoring.table import ScoreRow, as_csv, left_out, score_rows, warnings
from toolkit.scoring.tally import Tally, distinct_runs
from toolkit.workspace import Workspace

if TYPE_CHECKING:
    from toolkit.reporting.leaderboard import Standing


@dataclass(frozen=True)
class Outputs:
    csv: Path | None = None
    results: Path | None = None  # a folder for the results page and its two tables


@dataclass(frozen=True)
class Scored:
    rows: list[ScoreRow]
    exit_code: Exit  # the gravest among the runs that could not be scored
    standings: "list[Standing]" = field(default_factory=list)  # with the results page


def with_judge_model(workspace: Workspace, options: ScoreOptions, model: str | None) -> ScoreOptions:
    if not model:
        return options
    if options.judge:
        raise BadInput("both --judge and --judge-model were given", remedy="give one or the other")
    from toolkit.evaluating.judging import model_judge

    return replace(options, judge=model_judge(workspace, model, options.case))


def tasks_of(folders: Sequence[Path]) -> dict[Path, str]:
    """The runs at or below `folders`, each with the task that its record names.

    One whose record is damaged goes with the first task, where scoring gives it a row that says so.
    """
    tasks: dict[Path, str] = {}
    faults: dict[Path, DamagedRun] = {}
    for run in distinct_runs(folders):
        try:
            record = record_of(run)
        except DamagedRun as error:
            faults[run] = error
            continue
        if record is None:
            raise BadInput(f"has no {RECORD}", subject=Place(run), remedy="name its task in place of --all")
        tasks[run] = record.task
    if not tasks:
        raise next(iter(faults.values()))
    return tasks | dict.fromkeys(faults, min(tasks.values()))


def score_folders(
    workspace: Workspace, task_id: str, folders: Sequence[Path], options: ScoreOptions, outputs: Outputs
) -> Scored:
    return score_runs(workspace, dict.fromkeys(distinct_runs(folders), workspace.known_id(task_id)), options, outputs)


def score_runs(
    workspace: Workspace, runs: dict[Path, str], options: ScoreOptions, outputs: Outputs, jobs: int = 1
) -> Scored:
    """Each run comes with its task. A target that is missing is made, by running the reference."""
    if unknown := set(options.include) - {"interrupted", "outdated"}:
        raise BadInput(f"--include does not take `{min(unknown)}`", remedy="write `interrupted` or `outdated`")
    if options.trace and len(runs) > 1:
        raise BadInput(f"--trace is that of one run, and there are {len(runs)}", remedy="score them one at a time")
    tasks = {task_id: workspace.task(task_id) for task_id in dict.fromkeys(runs.values())}
    if len(tasks) > 1 and (options.reference or options.inputs or options.case):
        raise BadInput("--case, --reference and --inputs are for one task", remedy="name it in place of --all")
    require_answers(workspace, list(tasks))
    tally = Tally(workspace, replace(options, judge=options.judge or workspace.settings.judge, make_target=make_target))
    scores: list[Score] = in_parallel(lambda run: tally.score(tasks[runs[run]], run), list(runs), jobs)
    faults = list(tally.faults.values())
    if len(faults) == len(runs) and len(set(map(str, faults))) == 1:  # such as a fault in the task
        raise faults[0]
    rows, by_task = score_rows(scores), defaultdict(list)
    for row in rows:
        by_task[row.task].append(row)
    for task_id, own in by_task.items():
        for warning in (*left_out(own), *warnings(own)):
            progress.warn(warning, task_id if len(tasks) > 1 else "")
    if outputs.csv:
        write_files({outputs.csv: as_csv(rows)})
    scored = Scored(rows, max((fault.exit_code for fault in faults), default=Exit.OK))
    if not outputs.results:
        return scored
    from toolkit.reporting.results import write_results

    return replace(scored, standings=write_results(workspace, rows, outputs.results))
