"""Whether a task has an upstream."""

from toolkit.model.tasks.task import Task
from toolkit.model.terms import WORKFLOW_FOLDER
from toolkit.model.workflows.files import local_workflow


def sign_of_upstream(task: Task) -> str | None:
    """What shows that the task has an upstream, if anything does."""
    if task.spec.upstream:
        return "task.yml has `upstream`"
    if task.spec.benchmark:
        return f"task.yml has `benchmark: {task.spec.benchmark}`"
    return f"{WORKFLOW_FOLDER}/ holds a workflow" if local_workflow(task) else None
