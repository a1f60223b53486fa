"""The replicates of `run`, on a cluster."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from toolkit.batch.capacity import BUILDING, Demand
from toolkit.batch.runner import Placement, open_runner
from toolkit.batch.work import GIVEN, OUT, WorkItem
from toolkit.core.errors import ToolkitError
from toolkit.locking.update import ensure_locked
from toolkit.model.cases.load import load_cases
from toolkit.model.records.run import RunRecord
from toolkit.model.tasks.task import Task
from toolkit.operations.build import BuildOptions, build_task
from toolkit.running.options import RunOptions, checked_mounts
from toolkit.running.session import open_session
from toolkit.sandbox.container import Command
from toolkit.workspace import Workspace


def run_on_cluster(
    workspace: Workspace,
    task: Task,
    command: Sequence[str],
    options: RunOptions,
    folders: list[Path],
    placement: Placement,
) -> list[RunRecord]:
    """One worker builds the image first. A replicate that cannot be run is reported once the others have ended."""
    cases = [case for case in load_cases(task) if options.case in (None, case.name)]
    expected = [file.path for case in cases for file in case.expected if file.path]
    checked_mounts(workspace, options.mounts, [*folders, task.folder, *expected], copied=True)
    given = {str(number): path for number, path in enumerate(options.mounts.values())}
    sent = replace(options, mounts={place: GIVEN / name for place, name in zip(options.mounts, given, strict=True)})
    limits = [case.resources for case in cases] or [task.spec.resources]
    demand = Demand(max(each.threads for each in limits), max(each.memory for each in limits))
    numbers = {f"replicate-{number}": number for number in range(1, len(folders) + 1)}

    def one(name: str) -> RunRecord | ToolkitError:
        work = partial(_replicate, command=list(command), options=sent, number=numbers[name])
        try:
            return runner.call(WorkItem(name, task.id, work, demand, given, folders[numbers[name] - 1]))
        except ToolkitError as error:
            return error.within(name)

    with open_runner(workspace, placement, 1) as runner:
        runner.call(WorkItem(task.id, task.id, partial(build_task, options=BuildOptions()), BUILDING))
    with open_runner(workspace, placement, len(folders)) as runner:
        ends = runner.each(list(numbers), one, lambda end: isinstance(end, ToolkitError) or end.status != "completed")
    if failure := next((end for end in ends if isinstance(end, ToolkitError)), None):
        raise failure
    return [end for end in ends if isinstance(end, RunRecord)]


def _replicate(
    workspace: Workspace, task_id: str, *, command: list[str], options: RunOptions, number: int
) -> RunRecord:
    with open_session(workspace, ensure_locked(workspace, workspace.task(task_id)), options, OUT, number) as session:
        session.execute(Command(command))
    return session.record
