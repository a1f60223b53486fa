"""`verify`. One task's error does not stop the rest."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from toolkit.batch.capacity import BUILDING, NOTHING, Demand
from toolkit.batch.runner import Placement, open_runner, with_exchange
from toolkit.batch.work import WorkItem
from toolkit.building.build import is_present
from toolkit.core import progress
from toolkit.core.errors import EXPECTED, BadInput, ToolkitError, explained
from toolkit.core.files import write_files
from toolkit.core.findings import Finding
from toolkit.core.wording import counted
from toolkit.galaxy.server import SharedGalaxy
from toolkit.model.cases.load import load_cases
from toolkit.model.records.image import load_image_record
from toolkit.model.records.result import Result
from toolkit.model.status.state import State, task_state
from toolkit.operations import passes
from toolkit.operations.each import warn_ignored
from toolkit.operations.selection import Selection, chosen, chosen_for_images
from toolkit.references.kinds import kind_for
from toolkit.reporting.junit import junit_xml
from toolkit.verifying.level1 import verify_level1
from toolkit.verifying.level2 import verify_level2
from toolkit.verifying.options import VerifyOptions
from toolkit.workspace import Workspace


def verify_tasks(
    workspace: Workspace,
    selection: Selection,
    options: VerifyOptions,
    placement: Placement,
    show: Callable[[Result], None] | None = None,
) -> list[Result]:
    """With no task named, Level 1 takes all, and Level 2 those whose image is on this machine."""
    if options.record:
        if options.level == 1 or options.reference not in (None, "galaxy"):
            raise BadInput("--record saves a run of Galaxy", remedy="use it at Level 2, with --engine galaxy")
        options = replace(options, reference="galaxy")
    is_many = selection.everything or bool(selection.changed)
    if options.level == 1:
        flags = {"--engine": options.reference, "--wrappers": options.wrappers, "--repeat": options.repeat > 1}
        warn_ignored(flags | {"--again": options.again, "--registry": options.registry}, "Level 1 runs nothing")
        ids = chosen(workspace, selection, default_all=True)
    else:
        if is_many:
            ids = chosen_for_images(workspace, selection)
        else:
            warn_ignored({"--again": options.again}, "without --all or --changed, every case runs anyway")
            ids = chosen(workspace, selection, default_all=True)
            ids = ids if selection.ids else _with_an_image(workspace, ids)
        if options.wrappers and not any(_uses_galaxy(workspace, each, options) for each in ids):
            warn_ignored({"--wrappers": True}, "no task runs in Galaxy; pass --engine galaxy")
        workspace = with_exchange(workspace.with_settings(registry=options.registry), placement)
    results = _verify_all(workspace, ids, replace(options, again=options.again or not is_many), placement, show)
    if options.junit:
        write_files({options.junit: junit_xml(results)})
    return results


def task_states(workspace: Workspace, ids: Iterable[str]) -> list[State]:
    """Where tasks stand after a run. One whose files are at fault is left out, with a warning."""
    states = []
    for task_id in ids:
        try:
            states.append(task_state(workspace.listed_task(task_id), workspace.catalogue))
        except BadInput as error:
            progress.warn(f"its status cannot be told: {error}", task_id)
    return states


def _with_an_image(workspace: Workspace, ids: Sequence[str]) -> list[str]:
    def has_one(task_id: str) -> bool:
        try:
            record = load_image_record(workspace.task(task_id))
        except BadInput:
            return True  # so that verifying it reports the fault
        return record is not None and is_present(workspace, record)

    present = list(filter(has_one, ids))
    if left := len(ids) - len(present):
        progress.say(f"left out {counted(left, 'task')} with no image on this machine; name one, or pass --all")
    return present


def _uses_galaxy(workspace: Workspace, task_id: str, options: VerifyOptions) -> bool:
    try:
        return kind_for(workspace.task(task_id), options.reference) == "galaxy"
    except BadInput:
        return True  # verifying it reports the fault


def _verify_all(
    workspace: Workspace,
    ids: Sequence[str],
    options: VerifyOptions,
    placement: Placement,
    show: Callable[[Result], None] | None,
) -> list[Result]:
    is_run = options.level == 2

    def one(task_id: str) -> list[Result]:
        passed = passes.recall(workspace, task_id, options) if is_run and not options.again else frozenset[str]()
        work = partial(verify_task, options=replace(options, passed=passed))
        if not runner.cluster:  # a worker has its own Galaxy, and its results are shown once they are all here
            work = partial(work, galaxy=galaxy, show=show)
        try:
            results = runner.call(
                WorkItem(task_id, task_id, work, demand_of(workspace, task_id) if is_run else NOTHING)
            )
        except EXPECTED as error:
            results = [_error(task_id, options, error)]
        if show and runner.cluster:
            for number in range(len(results)):
                show(_news(results[: number + 1]))
        if is_run:
            passes.remember(workspace, task_id, options, results)
        return results

    with (
        closing(SharedGalaxy(workspace)) as galaxy,
        open_runner(workspace, placement, len(ids), quiet=not is_run) as runner,
    ):
        done = runner.each(ids, one, failed=lambda results: any(each.status in ("failed", "error") for each in results))
    return [result for results in done for result in results]


def verify_task(
    workspace: Workspace,
    task_id: str,
    *,
    options: VerifyOptions,
    galaxy: SharedGalaxy | None = None,
    show: Callable[[Result], None] | None = None,
) -> list[Result]:
    """A Galaxy that this has to start itself lives until the process ends."""
    galaxy = galaxy or SharedGalaxy(workspace)
    results: list[Result] = []

    def add(result: Result) -> None:
        results.append(result)
        if show:
            show(_news(results))

    try:
        task = workspace.task(task_id)
        level = verify_level1 if options.level == 1 else partial(verify_level2, galaxy=galaxy)
        for result in level(workspace, task, options):
            add(result)
    except EXPECTED as error:
        add(_error(task_id, options, error))
    return results


def _news(results: list[Result]) -> Result:
    """The last result. At Level 1, what holds for the whole task is shown only once."""
    *before, last = results
    seen = {finding for earlier in before if last.level == 1 for finding in earlier.findings}
    return replace(last, findings=tuple(finding for finding in last.findings if finding not in seen))


def _error(task_id: str, options: VerifyOptions, error: ToolkitError | OSError) -> Result:
    failure = explained(error)
    return Result(
        task_id, options.level, None, None, "error", (Finding("error", str(failure)),), blame=failure.exit_code
    )


def demand_of(workspace: Workspace, task_id: str) -> Demand:
    """That of its largest case, or of a build."""
    try:
        limits = [case.resources for case in load_cases(workspace.task(task_id))]
    except (BadInput, OSError):
        return NOTHING
    demands = [BUILDING, *(Demand(each.threads, each.memory) for each in limits)]
    return Demand(max(each.cores for each in demands), max(each.memory for each in demands))
