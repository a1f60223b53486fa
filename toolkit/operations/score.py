"""`score`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from toolkit.core import progress
from toolkit.core.errors import BadInput
from toolkit.core.files import write_files
from toolkit.references.targets import make_target
from toolkit.scoring.score import ScoreOptions, find_runs, score_folder
from toolkit.scoring.table import ScoreRow, as_csv, score_rows, warnings
from toolkit.workspace import Workspace


def score_folders(
    workspace: Workspace, task_id: str, folders: Sequence[Path], options: ScoreOptions, csv: Path | None = None
) -> list[ScoreRow]:
    """A target that is missing is made, by running the reference."""
    task = workspace.task(task_id)
    runs = list(dict.fromkeys(run for folder in folders for run in find_runs(folder)))
    if options.trace and len(runs) > 1:
        raise BadInput(f"--trace is that of one run, and there are {len(runs)}", remedy="score them one at a time")
    options = replace(options, judge=options.judge or workspace.settings.judge, make_target=make_target)
    rows = score_rows([score_folder(workspace, task, run, options) for run in runs])
    for warning in warnings(rows):
        progress.warn(warning)
    if csv:
        write_files({csv: as_csv(rows)})
    return rows
