"""What the commands share: their options, choosing tasks, and printing results."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from toolkit.errors import BadInput, Exit, ToolkitError, from_os_error

if TYPE_CHECKING:
    from toolkit.batch.capacity import Demand
    from toolkit.batch.runner import Placement
    from toolkit.tasks.task import Task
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
    workspace: "Workspace",
    ids: Sequence[str] | None,
    everything: bool,
    changed: str | None = None,
    *,
    default_all: bool = False,
) -> list[str]:
    ways = [way for way, given in (("task ids", ids), ("--all", everything), ("--changed", changed)) if given]
    if len(ways) > 1:
        raise BadInput(f"both {ways[0]} and {ways[1]} were given", "give one or the other")
    if changed == "":
        raise BadInput("--changed was given no revision", "give a commit, or a range such as main..HEAD")
    if ids:
        return list(dict.fromkeys(map(workspace.known_id, ids)))
    known = workspace.task_ids()
    if not known:
        raise BadInput(f"{workspace.root} has no tasks", "add one with `toolkit init --task mapping`")
    if changed:
        from toolkit.batch.selection import touched_by

        return touched_by(workspace, changed)
    if everything or default_all or len(known) == 1:
        return known
    raise BadInput("no task was named", "name one (`toolkit list` shows them), or pass --all")


def chosen_for_images(
    workspace: "Workspace",
    ids: Sequence[str] | None,
    everything: bool,
    changed: str | None = None,
    *,
    default_all: bool = False,
    channels: Sequence[str] = (),
) -> list[str]:
    """Of many tasks, those that can have no image are passed over. One that is named, or alone, is always taken."""
    found = chosen(workspace, ids, everything, changed, default_all=default_all)
    if ids or len(workspace.task_ids()) == 1:
        return found
    from toolkit.batch.selection import lockable

    return lockable(workspace, found, channels)


def for_each_task(
    workspace: "Workspace", ids: Sequence[str], jobs: int, as_json: bool, work: "Callable[[Task], Report]"
) -> NoReturn:
    for_each(ids, jobs, as_json, lambda task_id: work(workspace.task(task_id)))


def for_each(ids: Sequence[str], jobs: int, as_json: bool, work: Callable[[str], Report]) -> NoReturn:
    """One task's failure does not stop the rest. The exit code is the gravest."""
    from toolkit.concurrency import in_parallel

    _conclude(ids, in_parallel(partial(_reported, work, len(ids) > 1, as_json), ids, jobs), as_json)


def for_each_job(
    workspace: "Workspace",
    ids: Sequence[str],
    placement: "Placement",
    as_json: bool,
    work: "Callable[[Workspace, str], Report]",
    demand: "Demand",
) -> NoReturn:
    """As `for_each`, with live progress, within the machine's means or on a cluster."""
    from toolkit.batch.job import Job
    from toolkit.batch.runner import open_runner

    with open_runner(workspace, placement, len(ids)) as runner:
        one = partial(_reported, lambda each: runner.call(Job(each, each, work, demand)), len(ids) > 1, as_json)
        reports = runner.each(ids, one, failed=lambda report: report.exit_code != Exit.OK)
    _conclude(ids, reports, as_json)


def _reported(work: Callable[[str], Report], is_one_of_many: bool, as_json: bool, task_id: str) -> Report:
    try:
        report = work(task_id)
    except (ToolkitError, OSError) as error:
        failure = from_os_error(error) if isinstance(error, OSError) else error
        sys.stderr.write(f"error: {f'{task_id}: ' if is_one_of_many else ''}{failure}\n")
        report = Report("", {"error": str(failure)}, failure.exit_code)
    if report.text and not as_json:
        print(f"{report.text}\n", end="", flush=True)  # in one piece, since other threads print too
    return report


def _conclude(ids: Sequence[str], reports: Sequence[Report], as_json: bool) -> NoReturn:
    if as_json:
        print_json({"task": task_id} | report.data for task_id, report in zip(ids, reports, strict=True))
    failed = [task_id for task_id, report in zip(ids, reports, strict=True) if report.exit_code]
    if failed and len(ids) > 1:
        print(f"{len(failed)} of {len(ids)} tasks failed: {', '.join(failed)}", file=sys.stderr)
    raise typer.Exit(max((report.exit_code for report in reports), default=Exit.OK))


def print_json(objects: Iterable[object]) -> None:
    print(json.dumps(list(objects), indent=2))


def table(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
