"""Verifying several tasks. One task's error does not stop the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from toolkit import progress
from toolkit.batch.capacity import BUILDING, NOTHING, Demand
from toolkit.batch.job import Job
from toolkit.batch.runner import Placement, open_runner
from toolkit.building.build import is_present
from toolkit.building.record import load_image_record
from toolkit.cases.load import load_cases
from toolkit.errors import BadInput, ToolkitError, from_os_error
from toolkit.findings import Finding
from toolkit.verifying import passes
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
    workspace: Workspace,
    ids: Sequence[str],
    options: Options,
    placement: Placement,
    show: Callable[[Result], None] | None,
    resume: bool = False,
) -> list[Result]:
    """With `resume`, a case that has passed for this store's user, and has not changed since, is not run again."""
    is_run = options.level == 2

    def one(task_id: str) -> list[Result]:
        passed = passes.recall(workspace, task_id, options) if resume and is_run else frozenset[str]()
        # A worker cannot call back, so its results are shown once they are all here.
        work = partial(_verify, options=replace(options, passed=passed), show=None if runner.cluster else show)
        try:
            results = runner.call(Job(task_id, task_id, work, _demand(workspace, task_id) if is_run else NOTHING))
        except (ToolkitError, OSError) as error:
            results = [_error(task_id, options, error)]
        if show and runner.cluster:
            for number in range(len(results)):
                show(_news(results[: number + 1]))
        if is_run:
            passes.remember(workspace, task_id, options, results)
        return results

    try:
        with open_runner(workspace, placement, len(ids), quiet=not is_run) as runner:
            done = runner.each(ids, one, failed=lambda results: any(r.status in ("failed", "error") for r in results))
    finally:
        workspace.stop_galaxy()
    return [result for results in done for result in results]


def _verify(
    workspace: Workspace, task_id: str, *, options: Options, show: Callable[[Result], None] | None
) -> list[Result]:
    results: list[Result] = []

    def add(result: Result) -> None:
        results.append(result)
        if show:
            show(_news(results))

    try:
        for result in _LEVELS[options.level](workspace, workspace.task(task_id), options):
            add(result)
    except (ToolkitError, OSError) as error:
        add(_error(task_id, options, error))
    return results


def _news(results: list[Result]) -> Result:
    """The last result. At Level 1, what holds for the whole task is shown only once."""
    *before, last = results
    seen = {finding for earlier in before if last.level == 1 for finding in earlier.findings}
    return replace(last, findings=tuple(finding for finding in last.findings if finding not in seen))


def _error(task_id: str, options: Options, error: ToolkitError | OSError) -> Result:
    failure = from_os_error(error) if isinstance(error, OSError) else error
    return Result(
        task_id, options.level, None, None, "error", (Finding("error", str(failure)),), blame=failure.exit_code
    )


def _demand(workspace: Workspace, task_id: str) -> Demand:
    """That of its largest case, or of a build."""
    try:
        limits = [case.resources for case in load_cases(workspace.task(task_id))]
    except (BadInput, OSError):
        return NOTHING
    demands = [BUILDING, *(Demand(each.threads, each.memory) for each in limits)]
    return Demand(max(each.cores for each in demands), max(each.memory for each in demands))
