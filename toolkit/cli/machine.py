"""doctor."""

import textwrap
from dataclasses import asdict
from typing import Annotated

import typer

from toolkit.cli.common import Json, print_json
from toolkit.errors import Exit

app = typer.Typer()


@app.command()
def doctor(
    context: typer.Context,
    offline: Annotated[bool, typer.Option("--offline", help="Do not ask the package mirrors.")] = False,
    as_json: Json = False,
) -> None:
    """Say what this machine lacks, and how to get it."""
    from toolkit.doctor import diagnose
    from toolkit.workspace import find_workspace

    found = list(diagnose(find_workspace(context.obj), network=not offline))
    if as_json:
        print_json(map(asdict, found))
    for each in () if as_json else found:
        text = textwrap.indent(each.detail + (f"\nfix: {each.fix}" if each.fix else ""), " " * 24).lstrip()
        print(f"{each.status:9}{each.check:15}{text}")
    raise typer.Exit(Exit.MACHINE if any(each.status == "missing" for each in found) else Exit.OK)
