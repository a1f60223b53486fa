"""doctor and prune."""

import itertools
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.common import Json, print_json
from toolkit.core import progress
from toolkit.core.errors import Exit
from toolkit.core.wording import sized

if TYPE_CHECKING:
    from toolkit.maintenance.prune import Removable

app = typer.Typer()


@app.command()
def doctor(
    context: typer.Context,
    offline: Annotated[bool, typer.Option("--offline", help="Do not ask the package mirrors.")] = False,
    as_json: Json = False,
) -> None:
    """Say what this machine lacks, and how to get it."""
    from toolkit.operations import maintain
    from toolkit.workspace import find_workspace

    found = maintain.doctor(find_workspace(context.obj), offline=offline)
    if as_json:
        print_json(found)
    else:
        print(*found, sep="\n")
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
    from toolkit.operations import maintain
    from toolkit.workspace import find_workspace

    def approve(items: "list[Removable]") -> bool:
        hint = "" if everything else "\n`toolkit prune --all` takes current images and all downloads too"
        print(_summary(items) + hint, file=sys.stderr if as_json else sys.stdout)
        if dry_run or not items:
            return False
        return yes or (sys.stdin.isatty() and typer.confirm("Remove these?", err=True))

    if dry_run and yes:
        progress.warn("--yes is ignored: --dry-run removes nothing")
    items = maintain.prune(find_workspace(context.obj), everything=everything, approve=approve)
    if items:
        print("removed" if items[0].removed else "nothing was removed; pass --yes to remove these", file=sys.stderr)
    if as_json:
        print_json(items)


def _summary(items: "list[Removable]") -> str:
    lines = []
    for kind, group in itertools.groupby(items, lambda item: item.kind):
        same = list(group)
        lines.append(f"{kind:10}{len(same):6}  {sized(sum(item.size for item in same))}")
        lines += [f"  {item.name}" for item in same if kind == "images"]
    total = sized(sum(item.size for item in items))
    lines.append(f"this frees up to {total}; images may share layers" if items else "there is nothing to remove")
    return "\n".join(lines)
