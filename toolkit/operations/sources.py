"""Where a command's tasks come from: the workspace, or else the registry."""

from collections.abc import Sequence

from toolkit.core.errors import BadInput
from toolkit.model.records.pulled import load_pulled
from toolkit.workspace import Workspace


def from_registry(workspace: Workspace, ids: Sequence[str], *, is_asked: bool = False) -> Workspace | None:
    """The registry's tasks, if one is set and the workspace has none of `ids`. With no ids, if it has none at all."""
    own = workspace.task_ids()
    is_here = any(each.removeprefix("tasks/").rstrip("/") in own for each in ids) if ids else own and not is_asked
    if is_here or not workspace.settings.registry:
        return None
    from toolkit.distribution.tasks import pulled_workspace

    return pulled_workspace(workspace, ids)


def require_answers(workspace: Workspace, ids: Sequence[str]) -> None:
    for task_id in ids or workspace.task_ids():
        if (pulled := load_pulled(workspace.task(task_id))) and not pulled.has_answers:
            raise BadInput(
                f"{task_id} was published in {pulled.registry} without its answers",
                remedy="agents can run on it; send their run folders to its publisher, who can score them",
            )
