"""`report`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from toolkit.core import progress
from toolkit.core.errors import BadInput, Exit
from toolkit.core.files import write_files
from toolkit.core.wording import counted
from toolkit.reporting.entries import read_entries
from toolkit.reporting.page import render
from toolkit.reporting.scores import runs_in, score_runs
from toolkit.scoring.table import left_out
from toolkit.workspace import Workspace


@dataclass(frozen=True)
class Reported:
    page: Path
    tasks: int
    runs: int
    scored: int
    exit_code: Exit  # the gravest among the tasks and runs that could not be read

    def __str__(self) -> str:
        scored = f", {self.scored} of {counted(self.runs, 'run')} scored" if self.runs else ""
        return f"{self.page}: {counted(self.tasks, 'task')}{scored}"


def write_report(workspace: Workspace, folders: Sequence[Path], out: Path) -> Reported:
    if out.exists() and not out.is_file():
        raise BadInput(f"--out {out} is not a plain file", remedy="name the page itself, such as report.html")
    runs = runs_in(folders)
    entries, scores = read_entries(workspace), score_runs(workspace, runs)
    faults = [*((entry.id, entry.error) for entry in entries if entry.error), *scores.unscored.items()]
    for name, error in faults:
        progress.emit(progress.Event("error", str(error), name))
    for warning in left_out(scores.left_out):
        progress.warn(warning)
    write_files({out.resolve(): render(entries, scores, workspace.root)})
    gravest = max((error.exit_code for _, error in faults), default=Exit.OK)
    return Reported(out, len(entries), len(runs), len(runs) - len(scores.unscored) - len(scores.left_out), gravest)
