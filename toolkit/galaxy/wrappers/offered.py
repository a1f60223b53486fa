"""A task's wrappers apart from its workflow, which is among the answers: those that an agent's Galaxy offers."""

from toolkit.core.errors import BadInput
from toolkit.galaxy.wrappers.copies import PUBLISHED
from toolkit.galaxy.wrappers.pinning import Chosen, galaxys_own, held_wrapper, tool_of
from toolkit.inputs.upstream import stored_upstream
from toolkit.model.catalogue.pins import load_pins
from toolkit.model.records.pulled import load_pulled
from toolkit.model.tasks.task import Task
from toolkit.model.workflows.files import has_workflow, local_workflow
from toolkit.model.workflows.read import read_workflow
from toolkit.workspace import Workspace


def held_wrappers(workspace: Workspace, task: Task) -> list[Chosen] | None:
    """The pinned ones. None unless this machine has all that the workflow needs."""
    pins = load_pins(task.lock_folder)
    if load_pulled(task):
        needed = list(pins) if (task.lock_folder / PUBLISHED).is_dir() else None
    elif path := local_workflow(task) or stored_upstream(workspace, task, "workflow"):
        tools = dict.fromkeys(map(tool_of, read_workflow(path).steps))
        needed = [str(tool) for tool in tools if not galaxys_own(tool)]
    else:
        needed = None
    held = [held_wrapper(workspace.store, task, pins[tool]) if tool in pins else None for tool in needed or ()]
    return None if needed is None or None in held else list(filter(None, held))


def offered_wrappers(workspace: Workspace, task: Task) -> list[Chosen]:
    if (held := held_wrappers(workspace, task)) is not None:
        return held
    cause, other = f"{task.id} cannot be run in the galaxy condition", "or use --condition code"
    if load_pulled(task):
        raise BadInput(cause, "it was published without wrappers", remedy=f"ask its publisher for them, {other}")
    if not has_workflow(task):
        raise BadInput(cause, "it has no Galaxy workflow, and so no wrappers", remedy=f"give it one, {other}")
    raise BadInput(
        cause,
        "its workflow or some of its wrappers are not on this machine",
        remedy=f"run `toolkit wrappers {task.id}` with --wrappers or --online, {other}",
    )
