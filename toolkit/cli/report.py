"""report."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from toolkit.cli.common import open_workspace
from toolkit.errors import BadInput, Exit

app = typer.Typer()


@app.command()
def report(
    context: typer.Context,
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[RUN_FOLDER]...", help="Runs, or folders of runs, to score.", show_default=False),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page.")] = Path("report.html"),
) -> None:
    """Write the status of every task as one HTML page. Needs no engine and no network."""
    from toolkit import progress
    from toolkit.files import write_files
    from toolkit.reporting.entries import read_entries
    from toolkit.reporting.page import render
    from toolkit.reporting.scores import runs_in, score_runs

    if out.exists() and not out.is_file():
        raise BadInput(f"--out {out} is not a plain file", "name the page itself, such as report.html")
    workspace = open_workspace(context, or_bundled=True)
    runs = runs_in(folders or ())
    entries, scores = read_entries(workspace), score_runs(workspace, runs)
    faults = [*((entry.id, entry.error) for entry in entries if entry.error), *scores.unscored.items()]
    for name, error in faults:
        print(f"error: {name}: {error}", file=sys.stderr)
    write_files({out.resolve(): render(entries, scores, workspace.root)})
    scored = f", {len(runs) - len(scores.unscored)} of {progress.count(len(runs), 'run')} scored" if runs else ""
    print(f"{out}: {progress.count(len(entries), 'task')}{scored}")
    raise typer.Exit(max((error.exit_code for _, error in faults), default=Exit.OK))
