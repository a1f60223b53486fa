"""Verifying several tasks. One task's error does not stop the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from toolkit import progress
from toolkit.building.build import is_present
from toolkit.building.record import load_image_record
from toolkit.concurrency import in_parallel
from toolkit.errors import BadInput, ToolkitError, from_os_error
from toolkit.findings import Finding
from toolkit.verifying.level1 import verify_level1
from toolkit.verifying.level2 import verify_level2
from toolkit.verifying.options import Options
from toolkit.verifying.result import Result
from toolkit.workspace import Workspace

_LEVELS = {1: verify_level1, 2: verify_level2}


def with_an_image(workspace: Workspace, ids: Sequence[str]) -> list[str]:
    def has_one(task_id: str) -> bool:
        try:
            record = load_image_record(workspace.task(task_id))
        except BadInput:
            return True  # so that verifying it reports the fault
        return record is not None and is_present(workspace, record)

    present = list(filter(has_one, ids))
    if left := len(ids) - len(present):
        progress.say(f"left out {progress.count(left, 'task')} with no image on this machine; name one, or pass --all")
    return present


def verify_tasks(
    workspace: Workspace, ids: Sequence[str], options: Options, jobs: int, show: Callable[[Result], None] | None
) -> list[Result]:
    def one(task_id: str) -> list[Result]:
        results: list[Result] = []

        def add(result: Result) -> None:
            if show:  # at Level 1, what holds for the whole task is shown once
                seen = {finding for earlier in results if options.level == 1 for finding in earlier.findings}
                show(replace(result, findings=tuple(finding for finding in result.findings if finding not in seen)))
            results.append(result)

        try:
            for result in _LEVELS[options.level](workspace, workspace.task(task_id), options):
                add(result)
        except (ToolkitError, OSError) as error:
            failure = from_os_error(error) if isinstance(error, OSError) else error
            add(
                Result(
                    task_id,
                    options.level,
                    None,
                    None,
                    "error",
                    (Finding("error", str(failure)),),
                    blame=failure.exit_code,
                )
            )
        return results

    return [result for results in in_parallel(one, ids, jobs) for result in results]
