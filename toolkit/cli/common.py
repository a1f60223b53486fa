"""What the commands share: their options, choosing tasks, and printing results."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from toolkit.errors import BadInput, Exit, ToolkitError, from_os_error

if TYPE_CHECKING:
    from toolkit.tasks.task import Task
    from toolkit.workspace import Workspace

TaskId = Annotated[str, typer.Argument(metavar="TASK", help="A task's id.")]
TaskIds = Annotated[list[str] | None, typer.Argument(metavar="[TASK]...", help="Task ids.", show_default=False)]
All = Annotated[bool, typer.Option("--all", help="Every task of the workspace.")]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=1, metavar="N", help="Tasks to work on at once.")]
Json = Annotated[bool, typer.Option("--json", help="Print the results as one JSON array.")]
RegistryName = Annotated[str | None, typer.Option("--registry", metavar="REF", help="HOST[:PORT][/PATH].")]
CaseName = Annotated[str | None, typer.Option("--case", metavar="NAME", help="Only this case.")]


@dataclass(frozen=True)
class Report:
    """What a command has to say of one task."""

    text: str
    data: dict[str, object] = field(default_factory=dict)
    exit_code: Exit = Exit.OK


def open_workspace(context: typer.Context, *, or_bundled: bool = False) -> "Workspace":
    from toolkit.workspace import bundled, find_workspace

    workspace = find_workspace(context.obj)
    if workspace.exists:
        return workspace
    if or_bundled and context.obj is None:
        print("this folder is not a workspace, so these are the bundled tasks", file=sys.stderr)
        return bundled()
    raise BadInput(
        f"{workspace.root} is not a workspace: it has no tasks/ folder",
        "make one with `toolkit init --task mapping`, or name one with `toolkit -C DIR`",
    )


def chosen(
    workspace: "Workspace", ids: Sequence[str] | None, everything: bool, *, default_all: bool = False
) -> list[str]:
    if ids and everything:
        raise BadInput("both task ids and --all were given", "give one or the other")
    if ids:
        return list(dict.fromkeys(map(workspace.known_id, ids)))
    known = workspace.task_ids()
    if not known:
        raise BadInput(f"{workspace.root} has no tasks", "add one with `toolkit init --task mapping`")
    if everything or default_all or len(known) == 1:
        return known
    raise BadInput("no task was named", "name one (`toolkit list` shows them), or pass --all")


def for_each_task(
    workspace: "Workspace", ids: Sequence[str], jobs: int, as_json: bool, work: "Callable[[Task], Report]"
) -> NoReturn:
    for_each(ids, jobs, as_json, lambda task_id: work(workspace.task(task_id)))


def for_each(ids: Sequence[str], jobs: int, as_json: bool, work: Callable[[str], Report]) -> NoReturn:
    """One task's failure does not stop the rest. The exit code is the gravest."""
    from toolkit.concurrency import in_parallel

    def one(task_id: str) -> Report:
        try:
            report = work(task_id)
        except (ToolkitError, OSError) as error:
            failure = from_os_error(error) if isinstance(error, OSError) else error
            print(f"error: {f'{task_id}: ' if len(ids) > 1 else ''}{failure}", file=sys.stderr)
            report = Report("", {"error": str(failure)}, failure.exit_code)
        if report.text and not as_json:
            print(report.text, flush=True)
        return report

    reports = in_parallel(one, ids, jobs)
    if as_json:
        print_json({"task": task_id} | report.data for task_id, report in zip(ids, reports, strict=True))
    raise typer.Exit(max((report.exit_code for report in reports), default=Exit.OK))


def print_json(objects: Iterable[object]) -> None:
    print(json.dumps(list(objects), indent=2))


def table(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
