"""report."""

from pathlib import Path
from typing import Annotated

import typer

from toolkit.cli.common import open_workspace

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
    from toolkit.operations.report import write_report

    reported = write_report(open_workspace(context, or_bundled=True), folders or (), out)
    print(reported)
    raise typer.Exit(reported.exit_code)
