"""What the commands share: their options, the workspace, and printing results."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from toolkit.core.errors import BadInput, Exit

if TYPE_CHECKING:
    from toolkit.model.records.outcome import TaskResult
    from toolkit.workspace import Workspace

TaskId = Annotated[str, typer.Argument(metavar="TASK", help="A task's id.")]
TaskIds = Annotated[list[str] | None, typer.Argument(metavar="[TASK]...", help="Task ids.", show_default=False)]
All = Annotated[bool, typer.Option("--all", help="Every task of the workspace.")]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=1, metavar="N", help="Tasks to work on at once.")]
ManyJobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, metavar="N", help="Tasks at once, as cores and memory allow. Default: 1."),
]
Changed = Annotated[str | None, typer.Option(metavar="REV", help="The tasks that this commit or range touches.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Do the work on this Dask cluster.")]
WrapperFolders = Annotated[
    list[Path] | None,
    typer.Option("--wrappers", metavar="DIR", exists=True, file_okay=False, help="A folder of Galaxy tool wrappers."),
]
Json = Annotated[bool, typer.Option("--json", help="Print the results as one JSON array.")]
RegistryName = Annotated[str | None, typer.Option("--registry", metavar="REF", help="HOST[:PORT][/PATH][@RELEASE].")]
JudgeModel = Annotated[
    str | None, typer.Option(metavar="MODEL", help="A model that judges biological validity, as Inspect AI names it.")
]
CaseName = Annotated[str | None, typer.Option("--case", metavar="NAME", help="Only this case.")]


def open_workspace(context: typer.Context, *, or_bundled: bool = False) -> "Workspace":
    from toolkit.model.settings import SETTINGS_FILE
    from toolkit.model.tasks.task import name_ignored_files
    from toolkit.workspace import bundled, find_workspace

    workspace = find_workspace(context.obj)
    if workspace.exists:
        name_ignored_files(workspace.root, (), (SETTINGS_FILE, "catalogue.yml"))
        return workspace
    if or_bundled and context.obj is None:
        print("this folder is not a workspace, so these are the bundled tasks", file=sys.stderr)
        return bundled()
    raise BadInput(
        f"{workspace.root} is not a workspace: it has no tasks/ folder",
        remedy="make one with `toolkit init --task mapping`, or name one with `toolkit -C DIR`",
    )


def open_tasks(
    context: typer.Context,
    ids: Sequence[str] | None,
    registry: str | None,
    *,
    or_bundled: bool = False,
    with_answers: bool = False,
) -> "Workspace":
    """For the commands that also work on a registry's tasks."""
    from toolkit.operations.sources import from_registry, require_answers
    from toolkit.workspace import find_workspace

    here = find_workspace(context.obj).with_settings(registry=registry)
    if (pulled := from_registry(here, ids or (), is_asked=bool(registry) and ids is None)) is None:
        return open_workspace(context, or_bundled=or_bundled).with_settings(registry=registry)
    if with_answers:
        require_answers(pulled, ids or ())
    return pulled


def print_json(results: Sequence[object]) -> None:
    """By the same serialiser that gives the schemas in docs/schemas/."""
    from pydantic import TypeAdapter

    adapters: dict[type, TypeAdapter[Any]] = {kind: TypeAdapter(kind) for kind in set(map(type, results))}
    print(json.dumps([adapters[type(each)].dump_python(each) for each in results], indent=2, default=str))


def printer(as_json: bool, describe: Callable[[Any], str] = str) -> Callable[[Any], None] | None:
    """What shows each result as it comes. JSON is printed whole, at the end."""

    def show(result: object) -> None:
        print(f"{describe(result)}\n", end="", flush=True)  # in one piece, since other threads print too

    return None if as_json else show


def conclude(results: "Sequence[TaskResult]", as_json: bool) -> NoReturn:
    """The exit code is the gravest."""
    if as_json:
        print_json(results)
    failed = [result.task for result in results if result.exit_code]
    if failed and len(results) > 1:
        print(f"{len(failed)} of {len(results)} tasks failed: {', '.join(failed)}", file=sys.stderr)
    raise typer.Exit(max((result.exit_code for result in results), default=Exit.OK))
