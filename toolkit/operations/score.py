"""`score`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from toolkit.core import progress
from toolkit.core.errors import BadInput, Exit
from toolkit.core.files import write_files
from toolkit.references.targets import make_target
from toolkit.scoring.score import ScoreOptions
from toolkit.scoring.table import ScoreRow, as_csv, left_out, score_rows, warnings
from toolkit.scoring.tally import Tally, distinct_runs
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Scored:
    rows: list[ScoreRow]
    exit_code: Exit  # the gravest among the runs that could not be scored


def score_folders(
    workspace: Workspace, task_id: str, folders: Sequence[Path], options: ScoreOptions, csv: Path | None = None
) -> Scored:
    """A target that is missing is made, by running the reference."""
    if unknown := set(options.include) - {"interrupted", "outdated"}:
        raise BadInput(f"--include does not take `{min(unknown)}`", remedy="write `interrupted` or `outdated`")
    task, runs = workspace.task(task_id), distinct_runs(folders)
    if options.trace and len(runs) > 1:
        raise BadInput(f"--trace is that of one run, and there are {len(runs)}", remedy="score them one at a time")
    tally = Tally(workspace, replace(options, judge=options.judge or workspace.settings.judge, make_target=make_target))
    rows = score_rows([tally.score(task, run) for run in runs])
    faults = list(tally.faults.values())
    if len(faults) == len(runs) and len(set(map(str, faults))) == 1:  # such as a fault in the task
        raise faults[0]
    for warning in (*left_out(rows), *warnings(rows)):
        progress.warn(warning)
    if csv:
        write_files({csv: as_csv(rows)})
    return Scored(rows, max((fault.exit_code for fault in faults), default=Exit.OK))
