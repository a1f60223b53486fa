"""Whether a task has an upstream, and whether the tests in its folder are still that upstream's."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from toolkit.core.files import hash_file
from toolkit.core.validation import load_record
from toolkit.model.cases.model import Case
from toolkit.model.records.imported import IMPORTED, ImportRecord
from toolkit.model.tasks.task import Task
from toolkit.model.terms import WORKFLOW_FOLDER
from toolkit.model.workflows.files import local_workflow


def sign_of_upstream(task: Task) -> str | None:
    """What shows that the task has an upstream, if anything does."""
    if task.spec.upstream:
        return "task.yml has `upstream`"
    if task.spec.benchmark:
        return f"task.yml has `benchmark: {task.spec.benchmark}`"
    if local_workflow(task):
        return f"{WORKFLOW_FOLDER}/ holds a workflow"
    if _imported(task):
        return "it was imported from a workflow"
    return None


def alterations(task: Task, tests: Path, originals: Sequence[Case]) -> Iterator[str]:
    """Why `tests`, in the task's folder, with the files that they name, cannot be taken for upstream's."""
    if (named := task.spec.upstream.get("tests")) and named.sha256 != hash_file(tests):
        yield f"{WORKFLOW_FOLDER}/{tests.name} does not have the `sha256` of the tests that task.yml names"
    imported = _imported(task)
    if imported and os.path.relpath(tests, task.folder) not in imported and hash_file(tests) not in imported.values():
        yield f"{WORKFLOW_FOLDER}/{tests.name} is not among the files that were imported"
    paths = {tests, *(each.job_file for each in originals), *(file.path for each in originals for file in each.files)}
    for path in sorted(filter(None, paths)):
        name = os.path.relpath(path, task.folder)
        if name in imported and path.is_file() and hash_file(path) != imported[name]:
            yield f"{name} has changed since it was imported"


def _imported(task: Task) -> dict[str, str]:
    """The checksums of what `import` put into the workflow's folder."""
    record = load_record(ImportRecord, task.folder / IMPORTED, "restore it, or delete it and import the task again")
    files = record.files if record else {}
    return {name: checksum for name, checksum in files.items() if name.startswith(f"{WORKFLOW_FOLDER}/")}
