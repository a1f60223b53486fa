"""doctor and prune."""

import sys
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


@app.command()
def prune(
    context: typer.Context,
    everything: Annotated[bool, typer.Option("--all", help="Also current images, and all downloads.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Remove without asking.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would go.")] = False,
    as_json: Json = False,
) -> None:
    """Free the disk that outdated images, layers, packages and outputs take."""
    from toolkit.prune import Pruning
    from toolkit.workspace import find_workspace

    pruning = Pruning(find_workspace(context.obj), everything=everything)
    print(pruning.summary(), file=sys.stderr if as_json else sys.stdout)
    wanted = bool(pruning.items) and not dry_run
    go = wanted and (yes or (sys.stdin.isatty() and typer.confirm("Remove these?", err=True)))
    if go:
        pruning.carry_out()
    if pruning.items:
        print("removed" if go else "nothing was removed; pass --yes to remove these", file=sys.stderr)
    if as_json:
        print_json(asdict(item) | {"removed": go} for item in pruning.items)
